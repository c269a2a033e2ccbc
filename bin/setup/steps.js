import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/**
 * Runs a command in the project folder, and stops the set-up if it fails.
 * @param {string} command
 * @param {string[]} args
 */
export function run(command, args) {
  const { status } = spawnSync(command, args, { cwd: root, stdio: "inherit" });
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * Runs a step unless its stamp shows that it already ran on these inputs and this Node version.
 * @param {string} stampPath
 * @param {string[]} inputs
 * @param {() => void} step
 */
export function unlessCurrent(stampPath, inputs, step) {
  const stamp = join(root, stampPath);
  const current = fingerprint(inputs);
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === current) return;

  step();
  writeFileSync(stamp, current);
}

/** @param {string[]} inputs */
function fingerprint(inputs) {
  const hash = createHash("sha256").update(process.versions.modules);
  for (const file of inputs.flatMap(filesUnder)) {
    // The sprite is written by the build itself.
    if (!file.endsWith("icons.svg")) hash.update(file).update(readFileSync(join(root, file)));
  }
  return hash.digest("hex");
}

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesUnder(path) {
  if (!statSync(join(root, path)).isDirectory()) return [path];
  return readdirSync(join(root, path)).flatMap((name) => filesUnder(join(path, name)));
}
