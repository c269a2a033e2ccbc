import { rm } from "node:fs/promises";
import type { Config } from "../config.server";
import { dataPath } from "../data-folder.server";
import { randomToken } from "../tokens.server";

/** A file that a member sent, in the temporary folder until the request ends. */
export interface Upload {
  field: string;
  /** As the member named it: for messages only, never for paths or to tell the type. */
  name: string;
  path: string;
}

export function temporaryPath(config: Config): string {
  return dataPath(config, "tmp", randomToken(12));
}

export async function removeFiles(paths: string[]): Promise<void> {
  await Promise.all(paths.map((path) => rm(path, { force: true })));
}
