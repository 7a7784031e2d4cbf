// Runs C, C++ and Java, on hanoi-vm.

import worker from "text:./worker.ts";
import type { Language } from "#build/hanoi-vm-wasm.js";
import wasm from "#build/hanoi-vm-wasm_bg.wasm";
import { examples as c } from "../c/examples";
import { examples as cpp } from "../cpp/examples";
import { examples as java } from "../java/examples";
import type { Engine } from "../run";
import { engine } from "../sandbox/engine";
import { Shelf } from "../sandbox/shelf";

const shelf = new Shelf();

export const start = (language: Language): Engine =>
  engine(worker, wasm, { more: { language }, shelf });

export const examples = { c, cpp, java };
