import { common } from "./common";
import { learn } from "./learn";
import { timing } from "./timing";
import { watch } from "./watch";

export const en = { ...common, ...watch, timing, learn };
