import type { Kysely } from "kysely";
import { belongsTo, createTable, INTEGER, required } from "~db/dialect";

export async function up(db: Kysely<unknown>): Promise<void> {
  await createTable(db, "member_categories")
    .addColumn("member_id", INTEGER, belongsTo("members.id"))
    .addColumn("category", "text", required)
    .addColumn("name", "text", required)
    .addPrimaryKeyConstraint("member_categories_key", ["member_id", "category"])
    .execute();
  await db.schema
    .createIndex("members_by_category")
    .on("member_categories")
    .columns(["category", "member_id"])
    .execute();

  await createTable(db, "social_links")
    .addColumn("member_id", INTEGER, belongsTo("members.id"))
    .addColumn("platform", "text", required)
    .addColumn("handle", "text")
    .addColumn("url", "text", required)
    .addColumn("followers", INTEGER)
    .addColumn("followers_source", "text")
    .addPrimaryKeyConstraint("social_links_key", ["member_id", "platform"])
    .execute();
}
