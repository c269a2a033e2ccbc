import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

export const sample = (name: string) => join(ROOT, "tests/fixtures/samples", name);

export const scratchFolder = () => mkdtempSync(join(tmpdir(), "sabo-test-"));
