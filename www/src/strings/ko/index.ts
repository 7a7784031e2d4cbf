import type { Strings } from "..";
import { check } from "./check";
import { common } from "./common";
import { learn } from "./learn";
import { share, worksheet } from "./share";
import { timing } from "./timing";
import { watch } from "./watch";

export const ko: Strings = {
  ...common,
  ...watch,
  lang: "ko",
  timing,
  learn,
  check,
  share,
  worksheet,
};
