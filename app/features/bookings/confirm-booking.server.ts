import type { BookingRole } from "~db/tables/bookings";
import { meetingFor } from "~/features/mentoring/index.server";
import type { Transaction } from "~/platform/transaction.server";
import { updateBooking, type Booking } from "./booking.server";
import { followUp } from "./follow-up.server";

/** By the seeker where the mentor confirms automatically, and otherwise by the mentor. */
export async function confirmBooking(
  tx: Transaction,
  booking: Booking,
  by: BookingRole,
): Promise<void> {
  const { link, wantsMeet } = await meetingFor(tx.db, tx.config, booking.mentor.id);

  const confirmed = await updateBooking(tx, booking.id, {
    state: "confirmed",
    lapses_at: null,
    meeting_url: link,
    awaits_meet: Number(wantsMeet),
    calendar_sequence: 0,
    reminded_at: tx.now,
    changed_at: tx.now,
  });
  await followUp(tx, confirmed, { event: "confirmed", by });
}
