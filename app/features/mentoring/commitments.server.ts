import { sql } from "kysely";
import type { Db } from "~db/database";
import { occupiesSlot } from "~db/occupied";
import { prepared, type Placeholders } from "~db/prepared";
import type { Span } from "./scheduling/spans";

interface Range extends Span {
  memberId: number;
  now: number;
  ignoredId: number;
}

interface BookedSpan extends Span {
  role: "mentor_id" | "seeker_id";
  /** When it stops occupying its time, unless someone acts first. */
  lapsesAt: number | null;
}

function bookingsAs(role: "mentor_id" | "seeker_id", db: Db, $: Placeholders<Range>) {
  return db
    .selectFrom("bookings")
    .select([
      "starts_at as start",
      "ends_at as end",
      "lapses_at as lapsesAt",
      sql.lit(role).as("role"),
    ])
    .where(role, "=", $.memberId)
    .where("starts_at", ">=", $.start)
    .where("starts_at", "<", $.end)
    .where("id", "<>", $.ignoredId)
    .where(occupiesSlot($.now));
}

/** The bookings that start in a range and take a member's time, on either side. */
export const sessionsOf: (db: Db, range: Range) => Promise<BookedSpan[]> = prepared(
  (db, $: Placeholders<Range>) =>
    bookingsAs("mentor_id", db, $).unionAll(bookingsAs("seeker_id", db, $)),
);

export const busyTimes = prepared((db, $: Placeholders<Span & { memberId: number }>) =>
  db
    .selectFrom("linked_calendars")
    .innerJoin("busy_times", "busy_times.calendar_id", "linked_calendars.id")
    .select(["starts_at as start", "ends_at as end"])
    .where("member_id", "=", $.memberId)
    .where("ends_at", ">", $.start)
    .where("starts_at", "<", $.end),
);
