import { createRequire } from "node:module";
import { dirname, join } from "node:path";

const root = dirname(createRequire(import.meta.url).resolve("sabo/package.json"));

/** A path in the installed project, the same from source and from either bundle. */
export function projectPath(...parts: string[]): string {
  return join(root, ...parts);
}
