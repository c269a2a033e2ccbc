import { sql, type Kysely } from "kysely";
import { MIGRATIONS } from "../migrations";
import type { Database } from "./database";
import { createTable } from "./dialect";

export interface Migration {
  up(db: Kysely<unknown>): Promise<void>;
}

export class NewerDatabaseError extends Error {}

/** Applies what is missing in one transaction. `beforeChange` runs only if there is data to lose. */
export async function migrate(
  database: Database,
  beforeChange: () => Promise<void>,
  migrations: Record<string, Migration> = MIGRATIONS,
): Promise<void> {
  const applied = await appliedMigrations(database);

  const unknown = applied.find((name) => !(name in migrations));
  if (unknown) {
    throw new NewerDatabaseError(
      `The database in DATA_DIR was written by a newer Sabo (migration ${unknown}). Upgrade Sabo, or restore a snapshot.`,
    );
  }

  const pending = Object.entries(migrations)
    .filter(([name]) => !applied.includes(name))
    .sort(([one], [other]) => one.localeCompare(other));
  if (pending.length === 0) return;
  if (applied.length > 0) await beforeChange();

  await database.write(async (db) => {
    for (const [name, migration] of pending) {
      await migration.up(db as unknown as Kysely<unknown>);
      await sql`insert into migrations (name) values (${name})`.execute(db);
    }
  });
}

function appliedMigrations(database: Database): Promise<string[]> {
  return database.write(async (db) => {
    await createTable(db as unknown as Kysely<unknown>, "migrations")
      .ifNotExists()
      .addColumn("name", "text", (column) => column.primaryKey())
      .execute();
    const { rows } = await sql<{ name: string }>`select name from migrations`.execute(db);
    return rows.map((row) => row.name);
  });
}
