// The main script: defines `Hanoi` and <hanoi-tower>.

import { api } from "./public/api";
import { TowerElement } from "./public/element";
import { defineInnerElements } from "./view/elements";

globalThis.Hanoi = api;
defineInnerElements();
customElements.define("hanoi-tower", TowerElement);
