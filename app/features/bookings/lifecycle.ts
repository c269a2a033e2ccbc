import type { BookingRole, BookingState } from "~db/tables/bookings";
import { HOUR, MINUTE } from "~/common/time";
import { deadline, type Terms } from "./terms";

export const HOLD_MINUTES = 20;
export const REQUEST_HOURS = 48;

export interface Standing {
  state: BookingState;
  lapsesAt: number | null;
}

export interface Timeline extends Standing {
  startsAt: number;
  endsAt: number;
  cancelUntil: number | null;
  remindedAt: number;
  terms: Terms;
}

/** What a booking is now, whether or not a job has written it down yet. */
export function stateAt(booking: Standing & { endsAt: number }, now: number): BookingState {
  if (booking.lapsesAt !== null && booking.lapsesAt <= now) return "expired";
  return booking.state === "confirmed" && booking.endsAt <= now ? "completed" : booking.state;
}

export function isUpcoming(state: BookingState): boolean {
  return state === "held" || state === "requested" || state === "confirmed";
}

export function openingStanding(
  { terms, pricePaise, startsAt }: { terms: Terms; pricePaise: number; startsAt: number },
  now: number,
): Standing {
  if (pricePaise > 0 && terms.payUpfront) {
    return { state: "held", lapsesAt: Math.min(now + HOLD_MINUTES * MINUTE, startsAt) };
  }
  if (terms.needsApproval) {
    return { state: "requested", lapsesAt: Math.min(now + REQUEST_HOURS * HOUR, startsAt) };
  }
  return { state: "confirmed", lapsesAt: null };
}

/**
 * A right to cancel that has run out stays run out. One that is alive follows the session, and a
 * mentor's move does not shorten it.
 */
export function cancelUntilAfterMove(
  { cancelUntil, terms }: Timeline,
  move: { startsAt: number; by: BookingRole; now: number },
): number | null {
  const fresh = deadline(move.startsAt, terms.cancelLimitHours);
  if (cancelUntil === null || fresh === null || cancelUntil < move.now) return cancelUntil;
  return move.by === "seeker" ? fresh : Math.min(move.startsAt, Math.max(fresh, cancelUntil));
}

/** The first reminder that has not gone out. */
export function nextReminderAt({ startsAt, remindedAt, terms }: Timeline): number | null {
  const waiting = terms.reminderHours
    .map((hours) => startsAt - hours * HOUR)
    .filter((instant) => instant > remindedAt);
  return waiting.length > 0 ? Math.min(...waiting) : null;
}

/** When time alone next changes something. */
export function nextDueAt(booking: Timeline): number | null {
  if (booking.state !== "confirmed") return booking.lapsesAt;
  return nextReminderAt(booking) ?? booking.endsAt;
}

/** A reminder that was held up must not go out once its session has been moved, cancelled or begun. */
export function isStillAhead(booking: Timeline, startsAt: number, now: number): boolean {
  return booking.state === "confirmed" && booking.startsAt === startsAt && now < startsAt;
}

export function otherSide(role: BookingRole): BookingRole {
  return role === "mentor" ? "seeker" : "mentor";
}
