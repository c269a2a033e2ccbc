import { occupiesSlot } from "~db/occupied";
import type { BookingRole } from "~db/tables/bookings";
import { memberBlocked } from "~/features/visibility/index.server";
import { defineOperation, signedIn } from "~/platform/operation.server";
import type { Transaction } from "~/platform/transaction.server";
import { actOnBooking } from "./act-on-booking.server";
import { lockParties, rereadBooking, updateBooking, type Booking } from "./booking.server";
import { followUp } from "./follow-up.server";
import { between } from "./partners.server";
import { reasonSchema } from "./schema";

export const cancelSession = defineOperation({
  input: reasonSchema,
  access: signedIn,
  run: (caller, { bookingId, reason }) =>
    actOnBooking(caller, "cancel", bookingId, (tx, booking, by) =>
      endBooking(tx, booking, { event: "cancelled", by, reason }),
    ),
});

/** A block passes every deadline, and gives no reason: the other member is not told of it. */
export const cancelOnBlock = memberBlocked.react(async (tx, { blockerId, blockedId }) => {
  await lockParties(tx, blockerId, blockedId);
  const ahead = await tx.db
    .selectFrom("bookings")
    .select(["id", "mentor_id"])
    .where(between(blockerId, blockedId))
    .where("starts_at", ">", tx.now)
    .where(occupiesSlot(tx.now))
    .execute();

  for (const { id, mentor_id } of ahead) {
    const by = mentor_id === blockerId ? "mentor" : "seeker";
    await endBooking(tx, await rereadBooking(tx, id), { event: "cancelled", by });
  }
});

export async function endBooking(
  tx: Transaction,
  { id, calendarSequence }: Booking,
  change: { event: "cancelled" | "declined"; by: BookingRole; reason?: string },
): Promise<void> {
  const ended = await updateBooking(tx, id, {
    state: change.event,
    lapses_at: null,
    due_paise: 0,
    ended_by: change.by,
    end_reason: change.reason || null,
    calendar_sequence: calendarSequence === null ? null : calendarSequence + 1,
    changed_at: tx.now,
  });
  await followUp(tx, ended, change);
}
