import type { Db } from "~db/database";
import { prepared, type Placeholders } from "~db/prepared";
import { DAY } from "~/common/time";
import { busyTimes, sessionsOf } from "./commitments.server";
import type { Mentor } from "./configuration";
import { loadAvailability } from "./rules.server";
import { windowsBetween } from "./scheduling/availability";
import { bookableSpan, findSlots } from "./scheduling/slots";
import { localDay } from "./scheduling/zone-clock";

export interface StartsWanted {
  now: number;
  durationMinutes: number;
  /** Starts from this instant up to, but not including, `to`. The default is all on offer. */
  from?: number;
  to?: number;
  /** The booking that is being moved. */
  ignoreBookingId?: number;
}

/** Enough to take in all of the first and last local days, whose bookings count to the limit. */
const MARGIN = 2 * DAY;

/** The welcome wizard lets a member correct their age, which may be after they set up as a mentor. */
const minorWithId = prepared((db, $: Placeholders<{ memberId: number; now: number }>) =>
  db.selectFrom("members").select("id").where("id", "=", $.memberId).where("adult_at", ">", $.now),
);

/** In order. The duration need not be on sale, because a moved session keeps its length. */
export async function freeStarts(db: Db, mentor: Mentor, wanted: StartsWanted): Promise<number[]> {
  return (await searchSchedule(db, mentor, wanted)).starts;
}

/** The free starts, and when the first hold or request among the bookings around them lapses. */
export async function searchSchedule(
  db: Db,
  mentor: Mentor,
  { now, durationMinutes, from = now, to = Infinity, ignoreBookingId = 0 }: StartsWanted,
): Promise<{ starts: number[]; nextLapse: number }> {
  const { id: memberId, timeZone, schedulingWindow: rules } = mentor;
  const within = bookableSpan({ timeZone, now, rules, within: { start: from, end: to } });
  const isClosed = mentor.paused || (await minorWithId(db, { memberId, now })).length > 0;
  if (isClosed || !(within.start < within.end)) return { starts: [], nextLapse: Infinity };

  const [start, end] = [within.start - MARGIN, within.end + MARGIN];
  const range = { memberId, now, start, end, ignoredId: ignoreBookingId };
  const sessions = await sessionsOf(db, range);
  const bookings = sessions.filter(({ role }) => role === "mentor_id");
  const asSeeker = sessions.filter(({ role }) => role === "seeker_id");
  const busy = [...asSeeker, ...(await busyTimes(db, range))];

  const windows = windowsBetween(
    await loadAvailability(db, memberId),
    localDay(within.start, timeZone) - 1,
    localDay(within.end, timeZone) + 1,
  );

  return {
    starts: findSlots({ timeZone, now, durationMinutes, rules, windows, bookings, busy, within }),
    nextLapse: sessions.reduce(
      (first, { lapsesAt }) => Math.min(first, lapsesAt ?? Infinity),
      Infinity,
    ),
  };
}
