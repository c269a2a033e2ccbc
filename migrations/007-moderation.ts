import { sql, type Kysely } from "kysely";
import { belongsTo, createTable, identity, INTEGER, required } from "~db/dialect";

export async function up(db: Kysely<unknown>): Promise<void> {
  await createTable(db, "reports")
    .addColumn("id", INTEGER, identity)
    .addColumn("reporter_id", INTEGER, belongsTo("members.id"))
    .addColumn("kind", "text", required)
    .addColumn("subject_id", INTEGER, required)
    .addColumn("author_id", INTEGER, belongsTo("members.id"))
    .addColumn("copy", "text", required)
    .addColumn("reason", "text", required)
    .addColumn("note", "text", required)
    .addColumn("created_at", INTEGER, required)
    .addColumn("handled_at", INTEGER)
    .addColumn("handled_by", INTEGER, (column) =>
      column.references("members.id").onDelete("set null"),
    )
    .execute();

  await db.schema
    .createIndex("reports_open_once")
    .unique()
    .on("reports")
    .columns(["reporter_id", "kind", "subject_id"])
    .where(sql.ref("handled_at"), "is", null)
    .execute();

  for (const column of ["reporter_id", "author_id", "handled_by", "handled_at"]) {
    await db.schema.createIndex(`reports_by_${column}`).on("reports").column(column).execute();
  }
}
