// These need the network and several minutes: `cargo xtask test --config tests/packaging`.

import usual from "../../playwright.config.js";

export default {
  ...usual,
  testDir: ".",
  testMatch: "*.slow.js",
  outputDir: "../../.build/packaging-results",
  workers: 1,
  timeout: 20 * 60_000,
  reporter: "list",
};
