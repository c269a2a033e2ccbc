import type { Kysely } from "kysely";
import { createTable, identity, INTEGER, required } from "~db/dialect";

export async function up(db: Kysely<unknown>): Promise<void> {
  await createTable(db, "guides")
    .addColumn("id", INTEGER, identity)
    .addColumn("submission_key", "text", (column) => column.notNull().unique())
    .addColumn("title", "text", required)
    .addColumn("summary", "text", required)
    .addColumn("category", "text", required)
    .addColumn("minutes", INTEGER, required)
    .addColumn("published_at", INTEGER)
    .addColumn("updated_at", INTEGER, required)
    .addColumn("markdown", "text", required)
    .addColumn("html", "text", required)
    .execute();

  await db.schema
    .createIndex("guides_newest")
    .on("guides")
    .columns(["published_at", "id"])
    .execute();
  await db.schema
    .createIndex("guides_by_category")
    .on("guides")
    .columns(["category", "published_at", "id"])
    .execute();
}
