import type { Kysely } from "kysely";
import { createTable, INTEGER, required } from "~db/dialect";
import { createTextIndex } from "~db/full-text";

export async function up(db: Kysely<unknown>): Promise<void> {
  await createTextIndex(db, "member_words", "members");
  await createTextIndex(db, "post_words", "timeline");

  await createTable(db, "known_hashtags")
    .addColumn("tag", "text", (column) => column.primaryKey())
    .addColumn("folded", "text", required)
    .addColumn("uses", INTEGER, required)
    .execute();
  await db.schema
    .createIndex("known_hashtags_by_spelling")
    .on("known_hashtags")
    .columns(["folded", "uses", "tag"])
    .execute();
}
