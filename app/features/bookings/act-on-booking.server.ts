import type { BookingRole } from "~db/tables/bookings";
import type { Caller } from "~/platform/operation.server";
import { refuse, type Refusal } from "~/platform/refusal.server";
import type { Transaction } from "~/platform/transaction.server";
import type { Viewer } from "~/platform/viewer.server";
import { findOwnBooking, lockParties, rereadBooking, type Booking } from "./booking.server";
import { objectionTo, type BookingAction } from "./permissions";

/** Runs `work` in a transaction if the caller is a party to the booking and may do this now. */
export function actOnBooking<Outcome>(
  { services, viewer }: Caller<Viewer>,
  action: BookingAction,
  bookingId: number,
  work: (tx: Transaction, booking: Booking, role: BookingRole) => Promise<Outcome>,
): Promise<Outcome | Refusal> {
  return services.transact(async (tx) => {
    const own = await findOwnBooking(tx.db, viewer.id, bookingId);
    if (!own) return refuse("not-found", "That session does not exist.");

    // Whoever held the locks may have changed it.
    await lockParties(tx, own.booking.mentor.id, own.booking.seeker.id);
    const booking = await rereadBooking(tx, bookingId);

    const objection = objectionTo(action, booking, own.role, tx.now);
    return objection ? refuse("conflict", objection) : work(tx, booking, own.role);
  });
}
