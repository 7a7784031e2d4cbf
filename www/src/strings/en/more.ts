import { code } from "./code";
import { learn } from "./learn";
import { homework, practice } from "./practice";
import { share, worksheet } from "./share";
import { timing } from "./timing";
import { variants } from "./variants";

export const en = {
  learn: { ...learn, ...variants },
  practice,
  homework,
  code,
  timing,
  share,
  worksheet,
};
