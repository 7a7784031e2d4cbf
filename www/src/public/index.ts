// The main script: defines `Hanoi` and <hanoi-tower>.

import { defineInnerElements } from "../app/elements";
import { api } from "./api";
import { TowerElement } from "./element";

globalThis.Hanoi = api;
defineInnerElements();
customElements.define("hanoi-tower", TowerElement);
