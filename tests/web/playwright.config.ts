// The page's tests, in headless Chromium. tools/test-web builds what they need and runs them.

import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

export default defineConfig({
  outputDir: "../../build-web/test-results",
  timeout: 180_000,
  expect: { timeout: 20_000 },
  fullyParallel: true,
  workers: 2,
  reporter: "list",
  projects: [{ name: "tests" }, { name: "benchmark", testMatch: "benchmark.ts", workers: 1 }],
  use: {
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim(),
      args: ["--disable-gpu", "--disable-quic"],
    },
  },
});
