import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { migrate, type Migration } from "~db/migrate";
import { openSqlite } from "~db/sqlite";
import { DAY } from "~/common/time";
import { takeSnapshot } from "~/platform/housekeeping.server";
import { MIGRATIONS } from "../../migrations";
import { scratchFolder } from "../support/files";
import { openProduct } from "../support/product";

const running = (...statements: string[]): Migration => ({
  async up(db) {
    for (const statement of statements) await sql.raw(statement).execute(db);
  },
});

test("a snapshot of the data as it was comes before a migration, and lasts 14 days", async () => {
  const { services, dataDir, member, clock, runJobs } = await openProduct();
  const snapshots = () =>
    readdirSync(join(dataDir, "snapshots")).filter((name) => name.endsWith(".db"));
  const snapshot = () => takeSnapshot(services.config, services.database, clock.now);
  await member("Asha Rao");

  await migrate(services.database, snapshot);
  expect(snapshots()).toEqual([]);

  await migrate(services.database, snapshot, {
    ...MIGRATIONS,
    "999-rename": running("update members set full_name = 'Changed'"),
  });
  const copy = new Sqlite(join(dataDir, "snapshots", snapshots()[0]));
  expect(copy.prepare("select full_name from members").pluck().all()).toEqual(["Asha Rao"]);
  copy.close();

  for (const [days, kept] of [
    [13, 1],
    [15, 0],
  ]) {
    clock.now = Date.now() + days * DAY;
    await services.transact((tx) => tx.db.updateTable("jobs").set({ run_at: 0 }).execute());
    await runJobs();
    expect(snapshots()).toHaveLength(kept);
  }
});

test("a migration that fails half way changes nothing, and an older build refuses a newer database", async () => {
  const folder = scratchFolder();
  const database = openSqlite(join(folder, "test.db"));
  onTestFinished(() => database.close().then(() => rmSync(folder, { recursive: true })));
  const first = { "001": running("create table one (id integer)") };
  const nothing = async () => undefined;
  await migrate(database, nothing, first);

  await expect(
    migrate(database, nothing, {
      ...first,
      "002": running("create table two (id integer)", "nonsense"),
    }),
  ).rejects.toThrow("syntax");
  await migrate(database, nothing, { ...first, "002": running("create table two (id integer)") });

  await expect(migrate(database, nothing, first)).rejects.toThrow("newer Sabo (migration 002)");
});
