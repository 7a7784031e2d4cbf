import { check } from "./check";
import { common } from "./common";
import { watch } from "./watch";

export const en = { ...common, ...watch, check };
