import type { Kysely } from "kysely";
import { createTable, identity, INTEGER, required } from "~db/dialect";

export async function up(db: Kysely<unknown>): Promise<void> {
  await createTable(db, "jobs")
    .addColumn("id", INTEGER, identity)
    .addColumn("name", "text", required)
    .addColumn("lane", "text", required)
    .addColumn("key", "text", (column) => column.unique())
    .addColumn("payload", "text", required)
    .addColumn("run_at", INTEGER, required)
    .addColumn("lease", "text")
    .addColumn("attempts", INTEGER, (column) => column.notNull().defaultTo(0))
    .addColumn("failed_at", INTEGER)
    .addColumn("last_error", "text")
    .execute();
  await db.schema
    .createIndex("jobs_due")
    .on("jobs")
    .columns(["lane", "failed_at", "run_at"])
    .execute();

  await createTable(db, "site_facts")
    .addColumn("name", "text", (column) => column.primaryKey())
    .addColumn("value", "text", required)
    .execute();
}
