import { sql, type ColumnDefinitionBuilder, type Kysely } from "kysely";
import { belongsTo, createTable, identity, INTEGER, required } from "~db/dialect";

const counter = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
  column.notNull().defaultTo(0);

export async function up(db: Kysely<unknown>): Promise<void> {
  const index = (name: string, table: string, columns: string[]): Promise<void> =>
    db.schema.createIndex(name).on(table).columns(columns).execute();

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
    await index(`${table}_by_age`, table, [from, "created_at", to]);
    await index(`${table}_reversed`, table, [to, "created_at", from]);
  }

  await createTable(db, "connection_requests")
    .addColumn("id", INTEGER, identity)
    .addColumn("sender_id", INTEGER, belongsTo("members.id"))
    .addColumn("receiver_id", INTEGER, belongsTo("members.id"))
    .addColumn("created_at", INTEGER, required)
    .addUniqueConstraint("connection_requests_once", ["sender_id", "receiver_id"])
    .addCheckConstraint("connection_requests_other", sql`sender_id <> receiver_id`)
    .execute();
  await index("connection_requests_received", "connection_requests", [
    "receiver_id",
    "created_at",
    "sender_id",
  ]);

  await createTable(db, "network_counts")
    .addColumn("member_id", INTEGER, (column) => belongsTo("members.id")(column).primaryKey())
    .addColumn("followers", INTEGER, counter)
    .addColumn("following", INTEGER, counter)
    .addColumn("connections", INTEGER, counter)
    .execute();

  await createTable(db, "member_traits")
    .addColumn("trait", "text", required)
    .addColumn("member_id", INTEGER, belongsTo("members.id"))
    .addPrimaryKeyConstraint("member_traits_key", ["trait", "member_id"])
    .execute();
  await index("traits_by_member", "member_traits", ["member_id", "trait"]);
}
