// What the rows of C, C++ and Java share. Unlike the rest of this folder, it is in the main script.

import type { Runner } from "../language";

export const compiled = (first: string, judged: Omit<Runner["judged"], "total">): Runner => ({
  part: "compiler",
  first,
  judged: { ...judged, total: "(1 << n) - 1" },
  needs: /#\s*include|;\s*$|\)\s*\{/m,
  comment: "//.*|/\\*[^]*?\\*/",
  slipsBehind: (ending) =>
    "why" in ending && ending.why === "unsupported" ? [{ kind: "refused", line: 0, text: "" }] : [],
});

/** What C and C++ have alike: a header, or a function with its types. */
export const LIKE_C = /^\s*(#\s*include|(void|int|long) [\w *]+\((\)|\w+[ *)]))/m;
