import { numbers } from "./amounts";
import { check } from "./check";
import { code } from "./code";
import { common } from "./common";
import { learn } from "./learn";
import { homework, practice } from "./practice";
import { share, worksheet } from "./share";
import { timing } from "./timing";
import { variants } from "./variants";
import { watch } from "./watch";

export const ko = {
  ...numbers,
  ...common,
  ...watch,
  learn: { ...learn, ...variants },
  practice,
  homework,
  check,
  code,
  timing,
  share,
  worksheet,
};
