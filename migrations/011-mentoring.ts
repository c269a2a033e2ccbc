import { sql, type Kysely } from "kysely";
import { belongsTo, createTable, flag, identity, INTEGER, oneOf, required } from "~db/dialect";

export async function up(db: Kysely<unknown>): Promise<void> {
  await createMentors(db);
  await createAvailability(db);
  await createCalendars(db);
}

function createMemberTable(db: Kysely<unknown>, name: string): ReturnType<typeof createTable> {
  return createTable(db, name).addColumn("member_id", INTEGER, (column) =>
    belongsTo("members.id")(column).primaryKey(),
  );
}

function indexBy(db: Kysely<unknown>, table: string, columns: string[]): Promise<void> {
  return db.schema.createIndex(`${table}_by_${columns[0]}`).on(table).columns(columns).execute();
}

async function createMentors(db: Kysely<unknown>): Promise<void> {
  await createMemberTable(db, "mentors")
    .addColumn("price_per_hour", INTEGER, (column) =>
      column.notNull().check(sql`price_per_hour >= 0`),
    )
    .addColumn("quarter_price", INTEGER, required)
    .addColumn("durations", "text", required)
    .addColumn("sections", "text", required)
    .addColumn("paused", INTEGER, flag("paused"))
    .addColumn("next_free_at", INTEGER)
    .addColumn("last_free_at", INTEGER)
    .addColumn("listing_expires_at", INTEGER, required)
    .addColumn("search_text", "text", (column) => column.notNull().defaultTo(""))
    .addColumn("review_count", INTEGER, (column) => column.notNull().defaultTo(0))
    .addColumn("rating", INTEGER, (column) => column.notNull().defaultTo(0))
    .execute();

  for (const column of ["next_free_at", "quarter_price", "rating", "listing_expires_at"]) {
    await indexBy(db, "mentors", [column, "member_id"]);
  }

  await createMemberTable(db, "mentor_abouts")
    .addColumn("about", "text", required)
    .addColumn("highlights", "text", required)
    .execute();
}

async function createAvailability(db: Kysely<unknown>): Promise<void> {
  await createTable(db, "availability_rules")
    .addColumn("id", INTEGER, identity)
    .addColumn("mentor_id", INTEGER, belongsTo("mentors.member_id"))
    .addColumn("weekly_hours", INTEGER, flag("weekly_hours"))
    .addColumn("start_date", "text", required)
    .addColumn("from_minute", INTEGER, required)
    .addColumn("to_minute", INTEGER, required)
    .addColumn("pattern", "text", required)
    .addColumn("except_dates", "text", (column) => column.notNull().defaultTo("[]"))
    .addColumn("warn_at", INTEGER)
    .addCheckConstraint(
      "availability_rules_times",
      sql`0 <= from_minute and from_minute < to_minute and to_minute <= 1440
        and from_minute % 15 = 0 and to_minute % 15 = 0`,
    )
    .execute();
  await indexBy(db, "availability_rules", ["mentor_id"]);
  await indexBy(db, "availability_rules", ["warn_at"]);

  await createTable(db, "skipped_dates")
    .addColumn("mentor_id", INTEGER, belongsTo("mentors.member_id"))
    .addColumn("date", "text", required)
    .addPrimaryKeyConstraint("skipped_dates_key", ["mentor_id", "date"])
    .execute();
}

async function createCalendars(db: Kysely<unknown>): Promise<void> {
  await createMemberTable(db, "meeting_preferences")
    .addColumn("kind", "text", oneOf("kind", ["jitsi", "own", "google"]))
    .addColumn("own_link", "text", required)
    .execute();

  await createTable(db, "linked_calendars")
    .addColumn("id", INTEGER, identity)
    .addColumn("member_id", INTEGER, belongsTo("members.id"))
    .addColumn("kind", "text", oneOf("kind", ["address", "google"]))
    .addColumn("label", "text", required)
    .addColumn("secret", "text", required)
    .addColumn("synced_at", INTEGER)
    .addColumn("problem", "text")
    .addColumn("revoked", INTEGER, flag("revoked"))
    .execute();
  await indexBy(db, "linked_calendars", ["member_id"]);

  await createTable(db, "busy_times")
    .addColumn("calendar_id", INTEGER, belongsTo("linked_calendars.id"))
    .addColumn("ends_at", INTEGER, required)
    .addColumn("starts_at", INTEGER, required)
    .addPrimaryKeyConstraint("busy_times_key", ["calendar_id", "ends_at", "starts_at"])
    .execute();
}
