import { prepared, type Placeholders } from "~db/prepared";
import { HOUR, MINUTE } from "~/common/time";
import { defineJob } from "~/platform/jobs/job.server";
import type { Services } from "~/platform/services.server";
import type { Transaction } from "~/platform/transaction.server";
import { ratingOf } from "./components/rating";
import { searchSchedule } from "./free-starts.server";
import { findMentor } from "./mentors.server";
import { instantAt, localDay } from "./scheduling/zone-clock";

// The directory cannot search every mentor's schedule on each visit, so the first and last free
// starts are stored, with the instant at which they go out of date.

interface Listing {
  id: number;
  next: number | null;
  last: number | null;
  expiresAt: number;
}

const storeListing = prepared((db, $: Placeholders<Listing>) =>
  db
    .updateTable("mentors")
    .set({ next_free_at: $.next, last_free_at: $.last, listing_expires_at: $.expiresAt })
    .where("member_id", "=", $.id),
);

/** Keeps each transaction, and so each pause of the event loop, short. */
const BATCH = 25;

const expiredListings = prepared((db, $: Placeholders<{ now: number }>) =>
  db
    .selectFrom("mentors")
    .select("member_id")
    .where("listing_expires_at", "<=", $.now)
    .limit(BATCH),
);

/** Call it when anything that bears on a member's free time changes. They need not be a mentor. */
export async function refreshListing(tx: Transaction, memberId: number): Promise<void> {
  const { db, now } = tx;
  const mentor = await findMentor(db, memberId);
  if (!mentor) return;

  const durationMinutes = Math.min(...mentor.durations);
  const { starts, nextLapse } = await searchSchedule(db, mentor, { now, durationMinutes });

  const tomorrow = instantAt(localDay(now, mentor.timeZone) + 1, 0, mentor.timeZone);
  const noticeRunsOut =
    (starts[0] ?? Infinity) - mentor.schedulingWindow.minAdvanceHours * HOUR + 1;
  await storeListing(db, {
    id: memberId,
    next: starts[0] ?? null,
    last: starts.at(-1) ?? null,
    expiresAt: Math.max(now + 1, Math.min(tomorrow, noticeRunsOut, nextLapse)),
  });
}

/** The directory calls this too, so it is right even when the job is behind. */
export async function refreshExpiredListings(services: Services): Promise<void> {
  const now = services.now();
  while ((await expiredListings(services.db, { now })).length > 0) {
    await services.transact(async (tx) => {
      for (const { member_id } of await expiredListings(tx.db, tx))
        await refreshListing(tx, member_id);
    });
  }
}

export const keepListingsCurrent = defineJob({
  name: "keep-listings-current",
  every: MINUTE,
  run: refreshExpiredListings,
});

/** Takes the totals of a mentor's reviews, by which the directory sorts. */
export async function recordRating(
  tx: Transaction,
  mentorId: number,
  { count, stars }: { count: number; stars: number },
): Promise<void> {
  await tx.db
    .updateTable("mentors")
    .set({ review_count: count, rating: ratingOf({ count, stars }) })
    .where("member_id", "=", mentorId)
    .execute();
}

const nextFreeOf = prepared((db, $: Placeholders<{ id: number }>) =>
  db.selectFrom("mentors").select("next_free_at").where("member_id", "=", $.id),
);

export async function nextFreeStart(services: Services, id: number): Promise<number | null> {
  await refreshExpiredListings(services);
  return (await nextFreeOf(services.db, { id }))[0]?.next_free_at ?? null;
}
