// The classic script: defines `Hanoi` and <hanoi-tower>.

import { api } from "./public/api";
import { TowerElement } from "./public/element";
import { defineInnerElements } from "./view/elements";

// A second copy of the script leaves the first in charge.
if (!customElements.get("hanoi-tower")) {
  globalThis.Hanoi = api;
  defineInnerElements();
  customElements.define("hanoi-tower", TowerElement);
}
