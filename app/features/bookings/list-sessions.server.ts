import { sql } from "kysely";
import type { Db } from "~db/database";
import { jsonList } from "~db/dialect";
import { LONGEST_SESSION } from "~db/occupied";
import { prepared, type Placeholders } from "~db/prepared";
import type { BookingRole, BookingState } from "~db/tables/bookings";
import { dayOf } from "~/common/calendar-days";
import { instantAt } from "~/features/mentoring/index.server";
import type { Viewer } from "~/platform/viewer.server";
import { otherSide, stateAt } from "./lifecycle";
import { isOnlyUpcoming, type SessionFilters, type SessionStatus } from "./session-filters";

const PAGE_SIZE = 15;

export interface SessionRow {
  id: number;
  /** The viewer's. */
  role: BookingRole;
  state: BookingState;
  startsAt: number;
  endsAt: number;
  topic: string;
  otherId: number;
  otherName: string;
  otherUsername: string | null;
  otherAvatarId: string | null;
}

interface Wanted {
  memberId: number;
  now: number;
  /** A JSON list. */
  statuses: string;
  /** Both included. */
  from: number;
  to: number;
  /** Where the last page ended. */
  lastStart: number;
  lastId: number;
}

function sessionsAs(role: BookingRole, order: "asc" | "desc") {
  return prepared((db, $: Placeholders<Wanted>) => {
    const status = sql<SessionStatus>`case
      when lapses_at > ${$.now} or state = 'confirmed' and ends_at > ${$.now} then 'upcoming'
      when state in ('confirmed', 'completed') then 'attended'
      else 'cancelled' end`;

    return db
      .selectFrom("bookings")
      .innerJoin("members", "members.id", `${otherSide(role)}_id`)
      .select([
        "bookings.id",
        sql.lit(role).as("role"),
        "state",
        "starts_at as startsAt",
        "ends_at as endsAt",
        "lapses_at as lapsesAt",
        "topic",
        "members.id as otherId",
        "full_name as otherName",
        "username as otherUsername",
        "avatar_id as otherAvatarId",
      ])
      .where(`${role}_id`, "=", $.memberId)
      .where("starts_at", ">=", $.from)
      .where("starts_at", "<=", $.to)
      .where(({ or, eb }) =>
        or([
          eb("starts_at", "<>", $.lastStart),
          eb("bookings.id", order === "asc" ? ">" : "<", $.lastId),
        ]),
      )
      .where(status, "in", jsonList<SessionStatus>($.statuses))
      .orderBy("starts_at", order)
      .orderBy("bookings.id", order)
      .limit(PAGE_SIZE + 1);
  });
}

const QUERIES = {
  asc: { providing: sessionsAs("mentor", "asc"), seeking: sessionsAs("seeker", "asc") },
  desc: { providing: sessionsAs("mentor", "desc"), seeking: sessionsAs("seeker", "desc") },
};

/** Upcoming sessions come soonest first, and any other list latest first. */
export async function listSessions(
  db: Db,
  viewer: Pick<Viewer, "id" | "timeZone">,
  filters: SessionFilters,
  { now, after }: { now: number; after?: string | null },
): Promise<{ items: SessionRow[]; next: string | null }> {
  const ascending = isOnlyUpcoming(filters);
  const [, lastStart = 0, lastId = 0] =
    /^(\d{1,14})-(\d{1,14})$/.exec(after ?? "")?.map(Number) ?? [];

  const midnight = (day: number): number => instantAt(day, 0, viewer.timeZone);
  let [from, to] =
    filters.from && filters.to
      ? [midnight(dayOf(filters.from)), midnight(dayOf(filters.to) + 1) - 1]
      : [0, Number.MAX_SAFE_INTEGER];
  if (ascending) from = Math.max(from, now - LONGEST_SESSION, lastStart);
  else if (lastStart) to = Math.min(to, lastStart);

  const wanted = {
    memberId: viewer.id,
    now,
    statuses: JSON.stringify(filters.statuses),
    from,
    to,
    lastStart,
    lastId,
  };
  const queries = QUERIES[ascending ? "asc" : "desc"];
  const sides = filters.type ? [queries[filters.type]] : Object.values(queries);

  const rows = (await Promise.all(sides.map((query) => query(db, wanted))))
    .flat()
    .sort(
      (one, other) => (one.startsAt - other.startsAt || one.id - other.id) * (ascending ? 1 : -1),
    );
  const items = rows
    .slice(0, PAGE_SIZE)
    .map(({ lapsesAt, ...row }) => ({ ...row, state: stateAt({ ...row, lapsesAt }, now) }));

  const last = rows.length > PAGE_SIZE ? items.at(-1) : undefined;
  return { items, next: last ? `${last.startsAt}-${last.id}` : null };
}
