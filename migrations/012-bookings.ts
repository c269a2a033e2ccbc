import { sql, type Kysely } from "kysely";
import { belongsTo, createTable, flag, identity, INTEGER, oneOf, required } from "~db/dialect";

const STATES = "held requested confirmed completed no-show declined expired cancelled".split(" ");

const INDEXES = [
  ["bookings_by_mentor", "bookings", ["mentor_id", "starts_at", "ends_at", "state", "lapses_at"]],
  ["bookings_by_seeker", "bookings", ["seeker_id", "starts_at", "ends_at", "state", "lapses_at"]],
  ["bookings_by_pair", "bookings", ["mentor_id", "seeker_id"]],
  ["booking_mails_in_turn", "booking_mails", ["booking_id", "recipient", "id"]],
  ["no_show_reports_by_status", "no_show_reports", ["status", "booking_id"]],
  ["reviews_by_mentor", "reviews", ["mentor_id", "id"]],
  ["reviews_by_rating", "reviews", ["mentor_id", "rating"]],
  ["reviews_by_seeker", "reviews", ["seeker_id"]],
] as const;

export async function up(db: Kysely<unknown>): Promise<void> {
  await createBookings(db);
  await createBookingParts(db);
  await createReviews(db);

  for (const [name, table, columns] of INDEXES) {
    await db.schema
      .createIndex(name)
      .on(table)
      .columns([...columns])
      .execute();
  }
}

async function createBookings(db: Kysely<unknown>): Promise<void> {
  await createTable(db, "bookings")
    .addColumn("id", INTEGER, identity)
    .addColumn("mentor_id", INTEGER, belongsTo("members.id"))
    .addColumn("seeker_id", INTEGER, belongsTo("members.id"))
    .addColumn("submission_key", "text", required)
    .addColumn("starts_at", INTEGER, required)
    .addColumn("ends_at", INTEGER, required)
    .addColumn("state", "text", oneOf("state", STATES))
    .addColumn("lapses_at", INTEGER)
    .addColumn("price_paise", INTEGER, required)
    .addColumn("due_paise", INTEGER, required)
    .addColumn("terms", "text", required)
    .addColumn("cancel_until", INTEGER)
    .addColumn("seeker_name", "text", required)
    .addColumn("seeker_email", "text", required)
    .addColumn("seeker_phone", "text")
    .addColumn("seeker_time_zone", "text")
    .addColumn("topic", "text", required)
    .addColumn("description", "text", required)
    .addColumn("answers", "text", required)
    .addColumn("calendar_uid", "text", required)
    .addColumn("calendar_sequence", INTEGER)
    .addColumn("meeting_url", "text")
    .addColumn("awaits_meet", INTEGER, flag("awaits_meet"))
    .addColumn("moved_from", INTEGER)
    .addColumn("reminded_at", INTEGER, required)
    .addColumn("ended_by", "text")
    .addColumn("end_reason", "text")
    .addColumn("created_at", INTEGER, required)
    .addColumn("changed_at", INTEGER, required)
    .addUniqueConstraint("bookings_once", ["seeker_id", "submission_key"])
    .addCheckConstraint("bookings_other", sql`mentor_id <> seeker_id`)
    .addCheckConstraint("bookings_length", sql`ends_at - starts_at between 1 and 3600000`)
    .addCheckConstraint("bookings_due", sql`due_paise between 0 and price_paise`)
    .addCheckConstraint(
      "bookings_lapse",
      sql`(state in ('held', 'requested')) = (lapses_at is not null)`,
    )
    .execute();
}

async function createBookingParts(db: Kysely<unknown>): Promise<void> {
  await createTable(db, "booking_guests")
    .addColumn("booking_id", INTEGER, belongsTo("bookings.id"))
    .addColumn("email", "text", required)
    .addColumn("invited_by", "text", oneOf("invited_by", ["mentor", "seeker"]))
    .addPrimaryKeyConstraint("booking_guests_key", ["booking_id", "email"])
    .execute();

  await createTable(db, "booking_mails")
    .addColumn("id", INTEGER, identity)
    .addColumn("booking_id", INTEGER, belongsTo("bookings.id"))
    .addColumn("recipient", "text", required)
    .addColumn("letter", "text", required)
    .execute();

  await createTable(db, "no_show_reports")
    .addColumn("booking_id", INTEGER, (column) => belongsTo("bookings.id")(column).primaryKey())
    .addColumn("absent", "text", oneOf("absent", ["mentor", "seeker"]))
    .addColumn("account", "text", required)
    .addColumn("status", "text", oneOf("status", ["reported", "contested", "upheld", "overturned"]))
    .addColumn("objection", "text")
    .addColumn("reported_at", INTEGER, required)
    .execute();

  await createTable(db, "calendar_feeds")
    .addColumn("member_id", INTEGER, (column) => belongsTo("members.id")(column).primaryKey())
    .addColumn("token", "text", (column) => column.notNull().unique())
    .execute();
}

async function createReviews(db: Kysely<unknown>): Promise<void> {
  await createTable(db, "reviews")
    .addColumn("id", INTEGER, identity)
    .addColumn("booking_id", INTEGER, (column) => belongsTo("bookings.id")(column).unique())
    .addColumn("mentor_id", INTEGER, belongsTo("members.id"))
    .addColumn("seeker_id", INTEGER, belongsTo("members.id"))
    .addColumn("rating", INTEGER, (column) => column.notNull().check(sql`rating between 1 and 5`))
    .addColumn("comment", "text", required)
    .addColumn("reply", "text")
    .addColumn("created_at", INTEGER, required)
    .execute();
}
