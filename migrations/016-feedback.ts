import type { Kysely } from "kysely";
import { belongsTo, createTable, identity, INTEGER, oneOf, required } from "~db/dialect";

export async function up(db: Kysely<unknown>): Promise<void> {
  await createTable(db, "feedback")
    .addColumn("id", INTEGER, identity)
    .addColumn("member_id", INTEGER, belongsTo("members.id"))
    .addColumn("submission_key", "text", required)
    .addColumn("kind", "text", oneOf("kind", ["idea", "problem", "question", "other"]))
    .addColumn("message", "text", required)
    .addColumn("created_at", INTEGER, required)
    .addColumn("state", "text", oneOf("state", ["waiting", "handled"]))
    .addColumn("reply", "text")
    .addColumn("replied_at", INTEGER)
    .addUniqueConstraint("feedback_once", ["member_id", "submission_key"])
    .execute();

  await db.schema
    .createIndex("feedback_by_state")
    .on("feedback")
    .columns(["state", "id"])
    .execute();
  await db.schema
    .createIndex("feedback_by_member")
    .on("feedback")
    .columns(["member_id", "id"])
    .execute();
}
