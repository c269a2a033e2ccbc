import { sql, type ColumnDefinitionBuilder, type Kysely } from "kysely";
import { belongsTo, createTable, flag, identity, INTEGER, oneOf, required } from "~db/dialect";

const audience = oneOf("audience", ["members", "connections", "public"]);
const counter = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
  column.notNull().defaultTo(0);

const INDEXES: [name: string, table: string, columns: string[]][] = [
  ["posts_by_author", "posts", ["author_id", "published_at"]],
  ["posts_by_time", "posts", ["published_at"]],
  ["posts_by_video", "posts", ["video_id"]],
  ["post_photos_in_order", "post_photos", ["post_id", "position"]],
  [
    "timeline_by_member",
    "timeline",
    ["member_id", "id", "author_id", "audience", "published_at", "post_id"],
  ],
  ["timeline_by_audience", "timeline", ["audience", "id"]],
  ["post_hashtags_newest", "post_hashtags", ["tag", "timeline_id"]],
  ["post_hashtags_by_time", "post_hashtags", ["published_at", "tag", "post_id"]],
  ["post_likes_by_member", "post_likes", ["member_id", "post_id"]],
  ["post_saves_newest", "post_saves", ["member_id", "id"]],
  ["post_comments_in_order", "post_comments", ["post_id", "parent_id", "id"]],
  ["post_comments_by_parent", "post_comments", ["parent_id", "id"]],
];

export async function up(db: Kysely<unknown>): Promise<void> {
  await createPosts(db);
  await createResponses(db);

  for (const [name, table, columns] of INDEXES) {
    await db.schema.createIndex(name).on(table).columns(columns).execute();
  }
}

async function createPosts(db: Kysely<unknown>): Promise<void> {
  await createTable(db, "posts")
    .addColumn("id", INTEGER, identity)
    .addColumn("author_id", INTEGER, belongsTo("members.id"))
    .addColumn("submission_key", "text", required)
    .addColumn("audience", "text", audience)
    .addColumn("paid_partnership", INTEGER, flag("paid_partnership"))
    .addColumn("video_id", "text", (column) => column.references("media.id").onDelete("set null"))
    .addColumn("video_alt", "text", (column) => column.notNull().defaultTo(""))
    .addColumn("state", "text", oneOf("state", ["draft", "scheduled", "published"]))
    .addColumn("scheduled_at", INTEGER)
    .addColumn("published_at", INTEGER)
    .addColumn("edited_at", INTEGER)
    .addColumn("created_at", INTEGER, required)
    .addColumn("like_count", INTEGER, counter)
    .addColumn("comment_count", INTEGER, counter)
    .addColumn("reshare_count", INTEGER, counter)
    .addColumn("segments", "text", required)
    .addColumn("body", "text", required)
    .addUniqueConstraint("posts_once", ["author_id", "submission_key"])
    .addCheckConstraint("posts_published", sql`(state = 'published') = (published_at is not null)`)
    .execute();

  await createTable(db, "post_photos")
    .addColumn("media_id", "text", (column) => belongsTo("media.id")(column).primaryKey())
    .addColumn("post_id", INTEGER, belongsTo("posts.id"))
    .addColumn("position", INTEGER, required)
    .addColumn("alt", "text", required)
    .execute();

  await createTable(db, "timeline")
    .addColumn("id", INTEGER, identity)
    .addColumn("post_id", INTEGER, belongsTo("posts.id"))
    .addColumn("member_id", INTEGER, belongsTo("members.id"))
    .addColumn("author_id", INTEGER, required)
    .addColumn("audience", "text", audience)
    .addColumn("published_at", INTEGER, required)
    .addUniqueConstraint("timeline_once", ["post_id", "member_id"])
    .execute();

  await createTable(db, "post_hashtags")
    .addColumn("tag", "text", required)
    .addColumn("post_id", INTEGER, belongsTo("posts.id"))
    .addColumn("timeline_id", INTEGER, required)
    .addColumn("published_at", INTEGER, required)
    .addPrimaryKeyConstraint("post_hashtags_key", ["post_id", "tag"])
    .execute();
}

async function createResponses(db: Kysely<unknown>): Promise<void> {
  await createTable(db, "post_likes")
    .addColumn("post_id", INTEGER, belongsTo("posts.id"))
    .addColumn("member_id", INTEGER, belongsTo("members.id"))
    .addColumn("created_at", INTEGER, required)
    .addPrimaryKeyConstraint("post_likes_key", ["post_id", "member_id"])
    .execute();

  await createTable(db, "post_saves")
    .addColumn("id", INTEGER, identity)
    .addColumn("post_id", INTEGER, belongsTo("posts.id"))
    .addColumn("member_id", INTEGER, belongsTo("members.id"))
    .addColumn("created_at", INTEGER, required)
    .addUniqueConstraint("post_saves_once", ["post_id", "member_id"])
    .execute();

  await createTable(db, "post_comments")
    .addColumn("id", INTEGER, identity)
    .addColumn("post_id", INTEGER, belongsTo("posts.id"))
    .addColumn("author_id", INTEGER, belongsTo("members.id"))
    .addColumn("parent_id", INTEGER, (column) =>
      column.references("post_comments.id").onDelete("cascade"),
    )
    .addColumn("submission_key", "text", required)
    .addColumn("body", "text", required)
    .addColumn("segments", "text", required)
    .addColumn("created_at", INTEGER, required)
    .addUniqueConstraint("post_comments_once", ["author_id", "submission_key"])
    .execute();
}
