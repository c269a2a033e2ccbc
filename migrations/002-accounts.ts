import { sql, type Kysely } from "kysely";
import { belongsTo, createTable, identity, INTEGER, oneOf, required } from "~db/dialect";

export async function up(db: Kysely<unknown>): Promise<void> {
  await createTable(db, "members")
    .addColumn("id", INTEGER, identity)
    .addColumn("email", "text", (column) => column.notNull().unique())
    .addColumn("email_verified_at", INTEGER)
    .addColumn("password_hash", "text")
    .addColumn("google_id", "text", (column) => column.unique())
    .addColumn("full_name", "text", (column) => column.notNull().check(sql`full_name <> ''`))
    .addColumn("username", "text", (column) => column.unique())
    .addColumn("role", "text", (column) =>
      oneOf("role", ["member", "moderator", "admin"])(column).defaultTo("member"),
    )
    .addColumn("adult_at", INTEGER)
    .addColumn("time_zone", "text", (column) => column.notNull().defaultTo("Asia/Kolkata"))
    .addColumn("onboarding_step", INTEGER, (column) => column.defaultTo(1))
    .addColumn("suspended_at", INTEGER)
    .addColumn("created_at", INTEGER, required)
    .execute();

  await createTable(db, "media")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("owner_id", INTEGER, belongsTo("members.id"))
    .addColumn("purpose", "text", required)
    .addColumn("kind", "text", oneOf("kind", ["photo", "video", "audio"]))
    .addColumn("width", INTEGER, required)
    .addColumn("height", INTEGER, required)
    .addColumn("bytes", INTEGER, required)
    .addColumn("created_at", INTEGER, required)
    .execute();
  await db.schema
    .createIndex("media_by_owner")
    .on("media")
    .columns(["owner_id", "bytes"])
    .execute();

  await db.schema
    .alterTable("members")
    .addColumn("avatar_id", "text", (column) => column.references("media.id").onDelete("set null"))
    .execute();
  await db.schema.createIndex("members_by_avatar").on("members").column("avatar_id").execute();

  await createTable(db, "sessions")
    .addColumn("id", INTEGER, identity)
    .addColumn("token_hash", "text", (column) => column.notNull().unique())
    .addColumn("member_id", INTEGER, belongsTo("members.id"))
    .addColumn("user_agent", "text", required)
    .addColumn("created_at", INTEGER, required)
    .addColumn("expires_at", INTEGER, required)
    .execute();
  await db.schema.createIndex("sessions_by_member").on("sessions").column("member_id").execute();

  await createTable(db, "account_links")
    .addColumn("token_hash", "text", (column) => column.primaryKey())
    .addColumn("purpose", "text", required)
    .addColumn("member_id", INTEGER, (column) =>
      column.references("members.id").onDelete("cascade"),
    )
    .addColumn("email", "text")
    .addColumn("expires_at", INTEGER, required)
    .execute();
  await db.schema
    .createIndex("account_links_by_member")
    .on("account_links")
    .column("member_id")
    .execute();
}
