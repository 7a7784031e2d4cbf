import { numbers } from "./amounts";
import { check } from "./check";
import { code } from "./code";
import { common } from "./common";
import { learn } from "./learn";
import { homework, practice } from "./practice";
import { program } from "./program";
import { share, worksheet } from "./share";
import { start } from "./start";
import { timing } from "./timing";
import { watch } from "./watch";

const views = { start, learn, practice, homework, check, code, program, timing };

export const ko = { ...numbers, ...common, ...watch, ...views, share, worksheet };
