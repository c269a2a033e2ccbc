import type { Db } from "~db/database";
import { occupiesSlot } from "~db/occupied";
import { prepared, type Placeholders } from "~db/prepared";
import type { Span } from "./scheduling/spans";

interface Range extends Span {
  memberId: number;
  now: number;
  ignoredId: number;
}

export interface BookedSpan extends Span {
  /** When it stops occupying its time, unless someone acts first. */
  lapsesAt: number | null;
}

function bookingsAs(
  role: "mentor_id" | "seeker_id",
): (db: Db, range: Range) => Promise<BookedSpan[]> {
  return prepared((db, $: Placeholders<Range>) =>
    db
      .selectFrom("bookings")
      .select(["starts_at as start", "ends_at as end", "lapses_at as lapsesAt"])
      .where(role, "=", $.memberId)
      .where("starts_at", ">=", $.start)
      .where("starts_at", "<", $.end)
      .where("id", "<>", $.ignoredId)
      .where(occupiesSlot($.now)),
  );
}

export const sessionsGiven = bookingsAs("mentor_id");
export const sessionsTaken = bookingsAs("seeker_id");

export const busyTimes = prepared((db, $: Placeholders<Span & { memberId: number }>) =>
  db
    .selectFrom("linked_calendars")
    .innerJoin("busy_times", "busy_times.calendar_id", "linked_calendars.id")
    .select(["starts_at as start", "ends_at as end"])
    .where("member_id", "=", $.memberId)
    .where("ends_at", ">", $.start)
    .where("starts_at", "<", $.end),
);
