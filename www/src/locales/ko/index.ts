import { numbers } from "./amounts";
import { check } from "./check";
import { code } from "./code";
import { common } from "./common";
import { homework, setting } from "./homework";
import { learn } from "./learn";
import { gradebook, marking } from "./marking";
import { practice } from "./practice";
import { program } from "./program";
import { share, worksheet } from "./share";
import { start } from "./start";
import { timing } from "./timing";
import { watch } from "./watch";

const views = { start, learn, practice, check, code, program, timing };
const setWork = { homework, setting, marking, gradebook };

export const ko = { ...numbers, ...common, ...watch, ...views, ...setWork, share, worksheet };
