import { prepared, type Placeholders } from "~db/prepared";
import { SECOND } from "~/common/time";
import { deleteGoogleEvent, putGoogleEvent } from "~/features/mentoring/index.server";
import { defineJob, enqueue } from "~/platform/jobs/job.server";
import type { Services } from "~/platform/services.server";
import type { Transaction } from "~/platform/transaction.server";
import { findBooking, updateBooking, type Booking } from "../booking.server";
import { sessionPath } from "../paths";
import { entryOf, entryTitle } from "./write-calendar.server";

/** How long a confirmation waits for a failing Google before the Jitsi room stands. */
const PATIENCE = 30 * SECOND;

const googleCalendar = prepared((db, $: Placeholders<{ memberId: number }>) =>
  db
    .selectFrom("linked_calendars")
    .select("id")
    .where("member_id", "=", $.memberId)
    .where("kind", "=", "google"),
);

/** Brings the mentor's Google Calendar, if they have connected one, into line with the booking. */
export async function mirrorToGoogle(tx: Transaction, booking: Booking): Promise<void> {
  if (booking.calendarSequence === null) return;
  if (
    booking.awaitsMeet ||
    (await googleCalendar(tx.db, { memberId: booking.mentor.id })).length > 0
  ) {
    await enqueue(tx, syncGoogleEvent, booking.id, { key: String(booking.id) });
  }
}

export const syncGoogleEvent = defineJob<number>({
  name: "sync-google-event",
  async run(services, bookingId) {
    const booking = await findBooking(services.db, bookingId);
    if (!booking) return;

    const meetLink = await tellGoogle(services, booking).catch(async (error: unknown) => {
      if (services.now() >= booking.changedAt + PATIENCE) await recordOutcome(services, booking);
      throw error;
    });
    await recordOutcome(services, booking, meetLink);
  },
});

async function tellGoogle(services: Services, booking: Booking): Promise<string | undefined> {
  const { mentor, calendarUid: key, awaitsMeet } = booking;
  if (booking.state === "cancelled")
    return void (await deleteGoogleEvent(services, mentor.id, key));

  const event = await putGoogleEvent(services, mentor.id, {
    key,
    title: entryTitle(entryOf(booking)),
    description: `Details and the join link: ${services.config.APP_URL}${sessionPath(booking.id)}`,
    start: booking.startsAt,
    end: booking.endsAt,
    withMeet: awaitsMeet,
  });
  return event?.meetLink ?? undefined;
}

function recordOutcome(services: Services, told: Booking, meetLink?: string): Promise<void> {
  return services.transact(async (tx) => {
    let booking = await findBooking(tx.db, told.id);

    if (booking?.awaitsMeet) {
      booking = await updateBooking(tx, told.id, { awaits_meet: 0, meeting_url: meetLink });
      for (const { id } of [booking.mentor, booking.seeker])
        tx.emit(id, "session_changed", { booking_id: told.id });
    }
    // It changed while Google was being told, and the newer news may have arrived there first.
    if (booking && booking.calendarSequence !== told.calendarSequence)
      await mirrorToGoogle(tx, booking);
  });
}
