import { fileURLToPath } from "node:url";
import { defineConfig } from "@playwright/test";

// Paths are absolute, so that tests/slow.config.js can share them.
const here = (path) => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  testDir: here("tests"),
  outputDir: here(".build/test-results"),
  // Playwright would spend seconds passing these through Babel.
  build: { external: ["**/dist/**", "**/.build/**"] },
  fullyParallel: true,
  forbidOnly: true,
  // One more than the cores that CI has, since a test often waits for an animation or a limit.
  workers: 3,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: [["dot"], [here("tests/support/skips.js")]],
  use: {
    viewport: { width: 1280, height: 720 },
    locale: "en-US",
    actionTimeout: 15_000,
    launchOptions: { executablePath: process.env.HANOI_BROWSER },
  },
});
