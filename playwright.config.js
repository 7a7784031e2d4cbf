import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "tests",
  outputDir: ".build/test-results",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "dot",
  use: {
    viewport: { width: 1280, height: 720 },
    locale: "en-US",
    actionTimeout: 15_000,
    launchOptions: { executablePath: process.env.HANOI_BROWSER },
  },
});
