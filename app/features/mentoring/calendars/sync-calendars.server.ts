import { excerpt } from "~/common/text";
import { DAY, MINUTE } from "~/common/time";
import { defineJob, enqueue } from "~/platform/jobs/job.server";
import type { Services } from "~/platform/services.server";
import type { Transaction } from "~/platform/transaction.server";
import { sessionsOf } from "../commitments.server";
import { refreshListing } from "../listings.server";
import { subtractSpans, type Span } from "../scheduling/spans";
import { fetchBusyTimes } from "./fetch-icalendar.server";
import { googleBusyTimes } from "./google-calendar.server";
import { unseal } from "./sealed.server";

const ROWS_PER_INSERT = 500;

/** As far ahead as any mentor can be booked. */
export function syncedRange(now: number): Span {
  return { start: now - DAY, end: now + 368 * DAY };
}

export function problemIn(error: unknown): string {
  return excerpt((error as Error).message || "Its server could not be reached", 160);
}

export async function storeBusyTimes(
  tx: Transaction,
  calendar: { id: number; memberId: number },
  found: Span[],
): Promise<void> {
  const { db, now } = tx;
  const stillLinked = await db
    .updateTable("linked_calendars")
    .set({ synced_at: now, problem: null })
    .where("id", "=", calendar.id)
    .returning("id")
    .executeTakeFirst();
  if (!stillLinked) return;

  // Our own sessions come back in the calendar. Kept, they would block their own move, and go on
  // blocking after a cancellation. A hold or a request was never sent there, so hides nothing.
  const range = { ...syncedRange(now), memberId: calendar.memberId, now, ignoredId: 0 };
  const sessions = (await sessionsOf(db, range)).filter(({ lapsesAt }) => lapsesAt === null);
  const rows = subtractSpans(found, sessions).map(({ start, end }) => ({
    calendar_id: calendar.id,
    starts_at: Math.floor(start),
    ends_at: Math.ceil(end),
  }));

  await db.deleteFrom("busy_times").where("calendar_id", "=", calendar.id).execute();
  for (let index = 0; index < rows.length; index += ROWS_PER_INSERT) {
    await db
      .insertInto("busy_times")
      .values(rows.slice(index, index + ROWS_PER_INSERT))
      .execute();
  }
  await refreshListing(tx, calendar.memberId);
}

/** Returns the problem, if there was one. The last good copy then stays in force. */
export async function syncCalendar(services: Services, id: number): Promise<string | undefined> {
  const calendar = await services.db
    .selectFrom("linked_calendars")
    .innerJoin("members", "members.id", "member_id")
    .select(["member_id as memberId", "kind", "secret", "time_zone as timeZone"])
    .where("linked_calendars.id", "=", id)
    .executeTakeFirst();
  if (!calendar) return undefined;

  const { memberId, kind, secret, timeZone } = calendar;
  const range = syncedRange(services.now());
  let busy: Span[];
  try {
    busy = await (kind === "google"
      ? googleBusyTimes(services, memberId, range)
      : fetchBusyTimes(services, unseal(services.config, secret), { ...range, timeZone }));
  } catch (error) {
    const problem = problemIn(error);
    await services.transact(({ db }) =>
      db.updateTable("linked_calendars").set({ problem }).where("id", "=", id).execute(),
    );
    return problem;
  }

  await services.transact((tx) => storeBusyTimes(tx, { id, memberId }, busy));
  return undefined;
}

const SYNC_INTERVAL = 15 * MINUTE;

export const syncOneCalendar = defineJob<{ id: number }>({
  name: "sync-calendar",
  run: async (services, { id }) => void (await syncCalendar(services, id)),
});

export const syncMentorsCalendars = defineJob({
  name: "sync-mentors-calendars",
  every: SYNC_INTERVAL,
  run: (services) =>
    services.transact(async (tx) => {
      const calendars = await tx.db
        .selectFrom("linked_calendars")
        .innerJoin("mentors", "mentors.member_id", "linked_calendars.member_id")
        .select("id")
        .where("revoked", "=", 0)
        .orderBy("id")
        .execute();

      // Spread over the interval, so that slow calendars never hold up mail.
      for (const [index, { id }] of calendars.entries()) {
        const runAt = tx.now + Math.floor((SYNC_INTERVAL * index) / calendars.length);
        await enqueue(tx, syncOneCalendar, { id }, { key: String(id), runAt });
      }
    }),
});
