import type { Strings } from "..";
import { check } from "./check";
import { common } from "./common";
import { watch } from "./watch";

export const ko: Strings = {
  ...common,
  ...watch,
  lang: "ko",
  check,
};
