import type { Kysely } from "kysely";
import { belongsTo, createTable, flag, INTEGER, required } from "~db/dialect";

export async function up(db: Kysely<unknown>): Promise<void> {
  await createTable(db, "profiles")
    .addColumn("member_id", INTEGER, (column) => belongsTo("members.id")(column).primaryKey())
    .addColumn("bio", "text", (column) => column.notNull().defaultTo(""))
    .addColumn("city", "text", (column) => column.notNull().defaultTo(""))
    .addColumn("languages", "text", (column) => column.notNull().defaultTo(""))
    .addColumn("followers", INTEGER)
    .addColumn("followers_source", "text")
    .addColumn("is_public", INTEGER, flag("is_public"))
    .addColumn("active_at", INTEGER, required)
    .execute();
  await db.schema.createIndex("profiles_by_activity").on("profiles").column("active_at").execute();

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
