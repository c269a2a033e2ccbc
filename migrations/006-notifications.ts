import { sql, type Kysely } from "kysely";
import { belongsTo, createTable, flag, identity, INTEGER, oneOf, required } from "~db/dialect";

export async function up(db: Kysely<unknown>): Promise<void> {
  await createNotifications(db);
  await createCauses(db);
  await createPreferences(db);
  await createPushSubscriptions(db);
}

async function createNotifications(db: Kysely<unknown>): Promise<void> {
  await createTable(db, "notifications")
    .addColumn("id", INTEGER, identity)
    .addColumn("member_id", INTEGER, belongsTo("members.id"))
    .addColumn("type", "text", required)
    .addColumn("subtype", "text", required)
    .addColumn("subject", "text", required)
    .addColumn("actor_id", INTEGER, (column) => column.references("members.id").onDelete("cascade"))
    .addColumn("second_actor_id", INTEGER, (column) =>
      column.references("members.id").onDelete("set null"),
    )
    .addColumn("tally", INTEGER, (column) => column.notNull().defaultTo(1))
    .addColumn("unread_from", INTEGER)
    .addColumn("message", "text")
    .addColumn("content", "text", required)
    .addColumn("target_url", "text", required)
    .addColumn("in_app", INTEGER, flag("in_app"))
    .addColumn("is_read", INTEGER, flag("is_read"))
    .addColumn("awaits_mail", INTEGER, flag("awaits_mail"))
    .addColumn("created_at", INTEGER, required)
    .addUniqueConstraint("notifications_once", ["subject", "subtype", "member_id"])
    .execute();

  const index = (name: string) => db.schema.createIndex(name).on("notifications");
  await index("notifications_listed")
    .columns(["member_id", "in_app", "created_at", "id", "type"])
    .execute();
  await index("notifications_unread")
    .columns(["member_id", "in_app", "is_read", "created_at"])
    .execute();
  await index("notifications_to_mail")
    .column("member_id")
    .where(sql.ref("awaits_mail"), "=", 1)
    .execute();
  await index("notifications_by_actor").column("actor_id").execute();
  await index("notifications_by_second_actor")
    .column("second_actor_id")
    .where("second_actor_id", "is not", null)
    .execute();
}

async function createCauses(db: Kysely<unknown>): Promise<void> {
  await createTable(db, "notification_causes")
    .addColumn("id", INTEGER, identity)
    .addColumn("notification_id", INTEGER, belongsTo("notifications.id"))
    .addColumn("actor_id", INTEGER, belongsTo("members.id"))
    .addColumn("comment_id", INTEGER, required)
    .addColumn("content", "text", required)
    .addColumn("created_at", INTEGER, required)
    .addUniqueConstraint("notification_causes_once", ["notification_id", "actor_id", "comment_id"])
    .execute();
  await db.schema
    .createIndex("notification_causes_by_actor")
    .on("notification_causes")
    .column("actor_id")
    .execute();
}

async function createPreferences(db: Kysely<unknown>): Promise<void> {
  await createTable(db, "notification_preferences")
    .addColumn("member_id", INTEGER, belongsTo("members.id"))
    .addColumn("topic", "text", required)
    .addColumn("channel", "text", oneOf("channel", ["in_app", "email", "push"]))
    .addColumn("enabled", INTEGER, flag("enabled"))
    .addPrimaryKeyConstraint("notification_preferences_key", ["member_id", "topic", "channel"])
    .execute();

  await createTable(db, "digest_settings")
    .addColumn("member_id", INTEGER, (column) => belongsTo("members.id")(column).primaryKey())
    .addColumn("pace", "text", oneOf("pace", ["hourly", "daily", "weekly", "never"]))
    .addColumn("last_sent_at", INTEGER)
    .execute();
}

async function createPushSubscriptions(db: Kysely<unknown>): Promise<void> {
  await createTable(db, "push_subscriptions")
    .addColumn("id", INTEGER, identity)
    .addColumn("session_id", INTEGER, (column) => belongsTo("sessions.id")(column).unique())
    .addColumn("endpoint", "text", (column) => column.notNull().unique())
    .addColumn("p256dh", "text", required)
    .addColumn("auth", "text", required)
    .addColumn("created_at", INTEGER, required)
    .execute();
}
