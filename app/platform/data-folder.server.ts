import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { OperatorError, type Config } from "./config.server";

const FOLDERS = ["media", "mail", "snapshots", "tmp", "secrets"] as const;

export function dataPath(
  config: Config,
  folder: (typeof FOLDERS)[number],
  ...rest: string[]
): string {
  return join(config.DATA_DIR, folder, ...rest);
}

export function prepareDataFolder(config: Config): void {
  try {
    for (const folder of FOLDERS)
      mkdirSync(dataPath(config, folder), { recursive: true, mode: 0o700 });
  } catch (error) {
    throw new OperatorError(`DATA_DIR cannot be used: ${(error as Error).message}`);
  }
}

/** A secret that is made on first use and kept in the data folder. */
export function siteSecret(
  config: Config,
  name: string,
  generate: () => string = () => randomBytes(32).toString("base64url"),
): string {
  const path = dataPath(config, "secrets", name);
  if (!existsSync(path)) writeFileSync(path, generate(), { mode: 0o600, flag: "wx", flush: true });
  return readFileSync(path, "utf8");
}
