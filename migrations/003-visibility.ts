import { sql, type Kysely } from "kysely";
import { belongsTo, createTable, INTEGER, required } from "~db/dialect";

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const [table, actor, subject] of [
    ["blocks", "blocker_id", "blocked_id"],
    ["mutes", "muter_id", "muted_id"],
  ] as const) {
    await createTable(db, table)
      .addColumn(actor, INTEGER, belongsTo("members.id"))
      .addColumn(subject, INTEGER, belongsTo("members.id"))
      .addColumn("created_at", INTEGER, required)
      .addPrimaryKeyConstraint(`${table}_key`, [actor, subject])
      .addCheckConstraint(`${table}_other`, sql`${sql.ref(actor)} <> ${sql.ref(subject)}`)
      .execute();
    await db.schema.createIndex(`${table}_reversed`).on(table).columns([subject, actor]).execute();
  }

  await db.schema.createIndex("members_suspended").on("members").column("suspended_at").execute();
}
