import { build } from "esbuild";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "./steps.js";

process.env.NODE_ENV = "production";
rmSync(join(root, "build"), { recursive: true, force: true });

run(join(root, "node_modules/.bin/remix"), ["vite:build", "--logLevel", "warn"]);

await build({
  absWorkingDir: root,
  entryPoints: {
    cli: "app/cli/main.ts",
    server: "server.ts",
    "decode-heic": "app/platform/media/decode-heic.child.ts",
    "read-icalendar": "app/features/mentoring/calendars/read-icalendar.child.ts",
  },
  outdir: "build/node",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  packages: "external",
});
