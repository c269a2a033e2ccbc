import type { BookingRole } from "~db/tables/bookings";
import type { Change } from "../change";
import { otherSide } from "../lifecycle";
import type { Terms } from "../terms";

export type Reader = BookingRole | "guest";

/**
 * Who gets mail about a change. The mentor's switches govern confirmations and invitations; news
 * that someone must act on, such as a cancellation, always reaches the other party.
 */
export function readersOf(
  { terms, calendarSequence }: { terms: Terms; calendarSequence: number | null },
  { event, by }: Change,
): Reader[] {
  const other = otherSide(by ?? "mentor");

  switch (event) {
    case "requested":
      return terms.sendsConfirmation ? ["mentor", "seeker"] : ["mentor"];
    case "confirmed":
      return terms.sendsConfirmation || terms.sendsInvitation
        ? ["mentor", "seeker", "guest"]
        : ["guest"];
    case "moved":
    case "cancelled":
      if (calendarSequence === null) return [other];
      // Whoever did it needs mail only to keep their own calendar right.
      return terms.sendsInvitation ? ["mentor", "seeker", "guest"] : [other, "guest"];
    case "declined":
    case "expired":
      return ["seeker"];
    case "reminder":
      return ["mentor", "seeker", "guest"];
    case "no-show":
      return [other];
    default:
      return [];
  }
}
