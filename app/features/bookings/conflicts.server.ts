import type { Db } from "~db/database";
import { LONGEST_SESSION } from "~db/occupied";
import { MINUTE } from "~/common/time";
import { freeStarts, sessionsOf, type Mentor } from "~/features/mentoring/index.server";
import { refuse, type Refusal } from "~/platform/refusal.server";

const SLOT_GONE = "That time is no longer free. Choose another.";

/** Whose time is wanted, and for how long. */
export interface SlotSearch {
  mentor: Mentor;
  seekerId: number;
  minutes: number;
  now: number;
  /** The booking that is being moved. */
  movingId?: number;
}

/** The mentor's free starts from `from` up to `to`, and whether the seeker is busy at each. */
export async function findStarts(
  db: Db,
  { mentor, seekerId, minutes, now, movingId = 0 }: SlotSearch,
  { from = now, to = Number.MAX_SAFE_INTEGER }: { from?: number; to?: number } = {},
): Promise<{ starts: number[]; clashes(start: number): boolean }> {
  const length = minutes * MINUTE;
  const wanted = { now, durationMinutes: minutes, from, to, ignoreBookingId: movingId };
  const range = { memberId: seekerId, start: from - LONGEST_SESSION, end: to + length, now };
  const own = await sessionsOf(db, { ...range, ignoredId: movingId });

  return {
    starts: await freeStarts(db, mentor, wanted),
    clashes: (start) => own.some((row) => row.start < start + length && start < row.end),
  };
}

/** To rely on the answer, ask inside a transaction that has locked both members. */
export async function objectionToSlot(
  db: Db,
  search: SlotSearch,
  start: number,
  clashMessage: string = "You already have a session at that time. Choose another.",
): Promise<Refusal | undefined> {
  const { starts, clashes } = await findStarts(db, search, { from: start, to: start + 1 });
  if (clashes(start)) return refuse("conflict", clashMessage, "start");
  return starts.includes(start) ? undefined : refuse("conflict", SLOT_GONE, "start");
}

const MOST_ALTERNATIVES = 4;

/** The starts closest to one that was lost, in order of time. */
export async function nearestStarts(db: Db, search: SlotSearch, lost: number): Promise<number[]> {
  const { starts, clashes } = await findStarts(db, search);
  return starts
    .filter((start) => !clashes(start))
    .sort((one, other) => Math.abs(one - lost) - Math.abs(other - lost))
    .slice(0, MOST_ALTERNATIVES)
    .sort((one, other) => one - other);
}
