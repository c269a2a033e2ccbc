import type { Kysely } from "kysely";
import { belongsTo, createTable, flag, INTEGER, oneOf, required } from "~db/dialect";

export async function up(db: Kysely<unknown>): Promise<void> {
  await createTable(db, "videos")
    .addColumn("media_id", "text", (column) => belongsTo("media.id")(column).primaryKey())
    .addColumn("state", "text", oneOf("state", ["processing", "ready", "failed"]))
    .addColumn("progress", INTEGER, (column) => column.notNull().defaultTo(0))
    .addColumn("problem", "text")
    .addColumn("duration", INTEGER, required)
    .addColumn("has_sound", INTEGER, flag("has_sound"))
    .addColumn("captions_file", "text")
    .execute();

  await createTable(db, "resumable_uploads")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("owner_id", INTEGER, belongsTo("members.id"))
    .addColumn("name", "text", required)
    .addColumn("bytes", INTEGER, required)
    .addColumn("expires_at", INTEGER, required)
    .execute();
  await db.schema
    .createIndex("resumable_uploads_by_owner")
    .on("resumable_uploads")
    .column("owner_id")
    .execute();
}
