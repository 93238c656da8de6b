import { defineConfig } from "@playwright/test";
import { findBrowser } from "./scripts/browser.mjs";

export default defineConfig({
  testDir: "e2e",
  globalSetup: "./testing/global-setup.ts",
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // Guards against hangs; speed is measured in bench/.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: {
    viewport: { width: 1440, height: 900 },
    launchOptions: { executablePath: findBrowser(), args: ["--disable-quic", "--disable-gpu"] },
  },
});
