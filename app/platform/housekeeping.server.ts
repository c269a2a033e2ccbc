import { readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import type { Database } from "~db/database";
import { SNAPSHOT_DAYS } from "~/common/retention";
import { DAY, HOUR } from "~/common/time";
import type { Config } from "./config.server";
import { dataPath } from "./data-folder.server";
import { defineJob } from "./jobs/job.server";

export async function takeSnapshot(config: Config, database: Database, now: number): Promise<void> {
  const name = `${new Date(now).toISOString().replaceAll(":", "-")}.db`;
  await database.snapshot(dataPath(config, "snapshots", name));
}

export const removeStaleFiles = defineJob({
  name: "remove-stale-files",
  every: HOUR,
  async run({ config, now }) {
    await removeOlderThan(dataPath(config, "snapshots"), now() - SNAPSHOT_DAYS * DAY);
    await removeOlderThan(dataPath(config, "tmp"), now() - DAY);
  },
});

async function removeOlderThan(folder: string, instant: number): Promise<void> {
  for (const name of await readdir(folder)) {
    const path = join(folder, name);
    // A temporary file may be finished with, and gone, since the listing.
    const file = await stat(path).catch(() => null);
    if (file && file.mtimeMs < instant) await rm(path, { recursive: true, force: true });
  }
}
