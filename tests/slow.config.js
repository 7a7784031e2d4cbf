// The slow tier: tests that need another program, the network or minutes.

import usual from "../playwright.config.js";

export default {
  ...usual,
  testMatch: "*.slow.js",
  outputDir: "../.build/slow-results",
  workers: 1,
  timeout: 20 * 60_000,
  reporter: usual.reporter.with(0, ["list"]),
};
