import type { Kysely } from "kysely";
import { belongsTo, createTable, identity, INTEGER, required } from "~db/dialect";

export async function up(db: Kysely<unknown>): Promise<void> {
  await createTable(db, "rising_hashtags")
    .addColumn("rank", INTEGER, (column) => column.primaryKey())
    .addColumn("tag", "text", required)
    .addColumn("people", INTEGER, required)
    .addColumn("people_before", INTEGER, required)
    .execute();

  await createTable(db, "popular_posts")
    .addColumn("rank", INTEGER, (column) => column.primaryKey())
    .addColumn("post_id", INTEGER, (column) => belongsTo("posts.id")(column).unique())
    .execute();

  await createTable(db, "news_feeds")
    .addColumn("id", INTEGER, identity)
    .addColumn("url", "text", (column) => column.notNull().unique())
    .addColumn("name", "text", required)
    .addColumn("checked_at", INTEGER, required)
    .addColumn("problem", "text")
    .execute();

  await createTable(db, "headlines")
    .addColumn("id", INTEGER, identity)
    .addColumn("feed_id", INTEGER, belongsTo("news_feeds.id"))
    .addColumn("url", "text", (column) => column.notNull().unique())
    .addColumn("title", "text", required)
    .addColumn("published_at", INTEGER, required)
    .execute();
  await db.schema
    .createIndex("headlines_newest")
    .on("headlines")
    .columns(["published_at", "id"])
    .execute();
  await db.schema.createIndex("headlines_by_feed").on("headlines").column("feed_id").execute();
}
