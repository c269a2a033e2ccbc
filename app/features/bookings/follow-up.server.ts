import { refreshListing } from "~/features/mentoring/index.server";
import { defineJob, dequeue, enqueue } from "~/platform/jobs/job.server";
import type { Transaction } from "~/platform/transaction.server";
import {
  findBooking,
  lockParties,
  rereadBooking,
  updateBooking,
  type Booking,
} from "./booking.server";
import { mirrorToGoogle } from "./calendar/google-event.server";
import type { Change, SessionEvent } from "./change";
import { nextDueAt, nextReminderAt, stateAt } from "./lifecycle";
import { postLetters } from "./mail/outbox.server";
import { readersOf } from "./mail/readers";
import { notifyParties } from "./notify-parties.server";
import { sendSmsReminder } from "./send-sms.server";

const CHANGES_FREE_TIME: SessionEvent[] = [
  "held",
  "requested",
  "confirmed",
  "declined",
  "expired",
  "moved",
  "cancelled",
];

/** All that follows from a change, in the change's own transaction. Takes the booking as changed. */
export async function followUp(
  tx: Transaction,
  booking: Booking,
  change: Change,
): Promise<undefined> {
  for (const { id } of [booking.mentor, booking.seeker]) {
    if (CHANGES_FREE_TIME.includes(change.event)) await refreshListing(tx, id);
    tx.emit(id, "session_changed", { booking_id: booking.id });
  }

  if (CHANGES_FREE_TIME.includes(change.event)) await mirrorToGoogle(tx, booking);
  await notifyParties(tx, booking, change);
  await postLetters(tx, booking, change, readersOf(booking, change));
  await waitForNext(tx, booking);
}

/** Each booking has one job, set for whatever time does to it next. */
async function waitForNext(tx: Transaction, booking: Booking): Promise<void> {
  const runAt = nextDueAt(booking);
  const key = String(booking.id);
  await (runAt === null
    ? dequeue(tx, watchBooking, key)
    : enqueue(tx, watchBooking, booking.id, { runAt, key }));
}

export const watchBooking = defineJob<number>({
  name: "watch-booking",
  run: (services, bookingId) => services.transact((tx) => catchUp(tx, bookingId)),
});

/** Lapses, completes or reminds, as the time requires. Reminders that were missed become one. */
export async function catchUp(tx: Transaction, id: number): Promise<void> {
  const found = await findBooking(tx.db, id);
  if (!found) return;
  await lockParties(tx, found.mentor.id, found.seeker.id);

  const booking = await rereadBooking(tx, id);
  const state = stateAt(booking, tx.now);
  const { startsAt, seeker } = booking;

  if (state === "expired" && booking.state !== state) {
    const expired = await updateBooking(tx, id, { state, lapses_at: null, due_paise: 0 });
    return followUp(tx, expired, { event: state, by: null });
  }
  if (state === "completed" && booking.state !== state) {
    return followUp(tx, await updateBooking(tx, id, { state }), { event: state, by: null });
  }
  if (state !== "confirmed" || (nextReminderAt(booking) ?? Infinity) > tx.now) {
    return waitForNext(tx, booking);
  }

  const reminded = await updateBooking(tx, id, { reminded_at: tx.now });
  if (startsAt <= tx.now) return waitForNext(tx, reminded);

  if (seeker.phone) await enqueue(tx, sendSmsReminder, { bookingId: id, startsAt });
  return followUp(tx, reminded, { event: "reminder", by: null });
}
