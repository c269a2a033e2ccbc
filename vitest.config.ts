import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const folder = (name: string): string => fileURLToPath(new URL(name, import.meta.url));

export default defineConfig({
  resolve: { alias: { "~db": folder("db"), "~": folder("app") } },
  test: {
    include: ["tests/**/*.test.ts"],
    setupFiles: ["tests/support/seed.ts"],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // Every test builds its own services and data folder, so files can share loaded modules.
    isolate: false,
    maxWorkers: 2,
  },
});
