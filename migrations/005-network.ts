import { sql, type Kysely } from "kysely";
import { belongsTo, createTable, identity, INTEGER, required } from "~db/dialect";

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const [table, from, to] of [
    ["follows", "follower_id", "followed_id"],
    ["connections", "member_id", "other_id"],
  ] as const) {
    await createTable(db, table)
      .addColumn(from, INTEGER, belongsTo("members.id"))
      .addColumn(to, INTEGER, belongsTo("members.id"))
      .addColumn("created_at", INTEGER, required)
      .addPrimaryKeyConstraint(`${table}_key`, [from, to])
      .addCheckConstraint(`${table}_other`, sql`${sql.ref(from)} <> ${sql.ref(to)}`)
      .execute();
    await db.schema.createIndex(`${table}_reversed`).on(table).columns([to, from]).execute();
  }

  await createTable(db, "connection_requests")
    .addColumn("id", INTEGER, identity)
    .addColumn("sender_id", INTEGER, belongsTo("members.id"))
    .addColumn("receiver_id", INTEGER, belongsTo("members.id"))
    .addColumn("created_at", INTEGER, required)
    .addUniqueConstraint("connection_requests_once", ["sender_id", "receiver_id"])
    .addCheckConstraint("connection_requests_other", sql`sender_id <> receiver_id`)
    .execute();
  await db.schema
    .createIndex("connection_requests_received")
    .on("connection_requests")
    .column("receiver_id")
    .execute();
}
