import { sql, type ColumnDefinitionBuilder, type Kysely } from "kysely";
import { belongsTo, createTable, identity, INTEGER, oneOf, required } from "~db/dialect";

const counter = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
  column.notNull().defaultTo(0);

export async function up(db: Kysely<unknown>): Promise<void> {
  await createConversations(db);
  await createSides(db);
  await createMessages(db);

  await createTable(db, "message_settings")
    .addColumn("member_id", INTEGER, (column) => belongsTo("members.id")(column).primaryKey())
    .addColumn("requests_from", "text", oneOf("requests_from", ["anyone", "followed", "nobody"]))
    .execute();
}

async function createConversations(db: Kysely<unknown>): Promise<void> {
  await createTable(db, "conversations")
    .addColumn("id", INTEGER, identity)
    .addColumn("low_id", INTEGER, belongsTo("members.id"))
    .addColumn("high_id", INTEGER, belongsTo("members.id"))
    .addUniqueConstraint("conversations_once", ["low_id", "high_id"])
    .addCheckConstraint("conversations_ordered", sql`low_id < high_id`)
    .execute();
  await db.schema.createIndex("conversations_high").on("conversations").column("high_id").execute();
}

async function createSides(db: Kysely<unknown>): Promise<void> {
  await createTable(db, "conversation_sides")
    .addColumn("conversation_id", INTEGER, belongsTo("conversations.id"))
    .addColumn("member_id", INTEGER, required)
    .addColumn("other_id", INTEGER, required)
    .addColumn("folder", "text", oneOf("folder", ["chats", "requests", "declined"]))
    .addColumn("consent", "text", oneOf("consent", ["none", "asked", "was-asked", "given"]))
    .addColumn("last_position", INTEGER, counter)
    .addColumn("last_at", INTEGER, required)
    .addColumn("received_position", INTEGER, counter)
    .addColumn("delivered_position", INTEGER, counter)
    .addColumn("read_position", INTEGER, counter)
    .addColumn("unread_count", INTEGER, (column) => counter(column).check(sql`unread_count >= 0`))
    .addPrimaryKeyConstraint("conversation_sides_key", ["member_id", "other_id"])
    .execute();

  const index = (name: string, columns: string[]) =>
    db.schema.createIndex(`conversation_sides_${name}`).on("conversation_sides").columns(columns);
  await index("of_conversation", ["conversation_id"]).execute();
  await index("recent", ["member_id", "folder", "last_at", "other_id"]).execute();
  await index("unread", ["member_id"]).where(sql.ref("unread_count"), ">", 0).execute();
}

async function createMessages(db: Kysely<unknown>): Promise<void> {
  await createTable(db, "messages")
    .addColumn("id", INTEGER, identity)
    .addColumn("conversation_id", INTEGER, belongsTo("conversations.id"))
    .addColumn("position", INTEGER, required)
    .addColumn("sender_id", INTEGER, belongsTo("members.id"))
    .addColumn("temp_id", "text", required)
    .addColumn("kind", "text", oneOf("kind", ["text", "photo", "post", "unsent"]))
    .addColumn("content", "text", required)
    .addColumn("media_id", "text", (column) => column.references("media.id").onDelete("set null"))
    // Not a foreign key: a deleted post and one that is hidden from the reader look the same.
    .addColumn("post_id", INTEGER)
    .addColumn("created_at", INTEGER, required)
    .addColumn("delivered_at", INTEGER)
    .addColumn("read_at", INTEGER)
    .addUniqueConstraint("messages_in_order", ["conversation_id", "position"])
    .addUniqueConstraint("messages_once", ["sender_id", "conversation_id", "temp_id"])
    .execute();
  await db.schema
    .createIndex("messages_by_media")
    .unique()
    .on("messages")
    .column("media_id")
    .where("media_id", "is not", null)
    .execute();
}
