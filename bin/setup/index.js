// Runs before any dependency is installed, so this folder is plain JavaScript on Node alone.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { findChromium, findProgram, installSystemPackage } from "./programs.js";
import { root, run, unlessCurrent } from "./steps.js";

const forTests = process.argv.includes("--tests");
const SOURCES = ["app", "db", "migrations", "public", "bin", "server.ts", "remix.config.js"];

unlessCurrent("node_modules/.sabo-stamp", ["package-lock.json"], () => {
  console.log("Installing dependencies…");
  run("npm", ["ci", "--include=dev", "--no-audit", "--no-fund"]);
});

unlessCurrent("build/.sabo-stamp", [...SOURCES, "vite.config.ts", "package-lock.json"], () => {
  console.log("Building Sabo…");
  run(process.execPath, [join(root, "bin/setup/build.js")]);
});

if (!findProgram("ffmpeg")) {
  const installed = await installSystemPackage("ffmpeg", "Videos need");
  if (!installed && forTests) process.exit(1);
}

if (forTests && !findChromium()) {
  const { chromium } = await import("@playwright/test");
  const ready =
    existsSync(chromium.executablePath()) ||
    (await installSystemPackage("chromium", "The browser tests need"));
  if (!ready) run("npx", ["playwright", "install", "chromium"]);
}
