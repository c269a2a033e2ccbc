import { defineConfig } from "@playwright/test";
import { findChromium } from "./bin/setup/programs.js";

export default defineConfig({
  testDir: "tests/journeys",
  timeout: 240_000,
  expect: { timeout: 15_000 },
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  // A journey that passes on its second try is listed as flaky.
  retries: process.env.CI ? 1 : 0,
  reporter: "list",
  use: {
    actionTimeout: 20_000,
    launchOptions: { executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] },
  },
  projects: [
    {
      name: "with JavaScript",
      use: { javaScriptEnabled: true, viewport: { width: 1280, height: 900 } },
    },
    {
      name: "without JavaScript",
      use: { javaScriptEnabled: false, viewport: { width: 390, height: 844 } },
    },
  ],
});
