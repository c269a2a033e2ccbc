import type { BookingRole } from "~db/tables/bookings";
import {
  notify,
  withdrawNotification,
  type BookingSubtype,
} from "~/features/notifications/index.server";
import type { Transaction } from "~/platform/transaction.server";
import type { Booking } from "./booking.server";
import type { Change, SessionEvent } from "./change";
import { otherSide } from "./lifecycle";
import { sessionPath } from "./paths";
import { fullTime } from "./wording";

/** What has stopped being true. */
const OUTDATES: Partial<Record<SessionEvent, BookingSubtype[]>> = {
  declined: ["requested"],
  expired: ["requested"],
  moved: ["reminder"],
  cancelled: ["requested", "reminder"],
  confirmed: ["requested"],
  "no-show": ["completed"],
};

/** Tells the other party or, where neither acted, both. */
export async function notifyParties(
  tx: Transaction,
  booking: Booking,
  change: Change,
): Promise<void> {
  const { event, by } = change;
  for (const subtype of OUTDATES[event] ?? []) {
    await withdrawNotification(tx, { bookingId: booking.id, subtype });
  }

  for (const reader of by ? [otherSide(by)] : (["mentor", "seeker"] as const)) {
    const news = newsFor(reader, booking[otherSide(reader)].name, event);
    if (!news) continue;

    const isReview = event === "reviewed" || event === "replied";
    await notify(tx, {
      type: "booking",
      subtype: news[0],
      message: news[1],
      to: booking[reader].id,
      actorId: by ? booking[by].id : undefined,
      bookingId: booking.id,
      content: isReview ? change.reason : fullTime(booking, booking[reader].timeZone),
      targetUrl: sessionPath(booking.id),
    });
  }
}

function newsFor(
  reader: BookingRole,
  other: string,
  event: SessionEvent,
): [BookingSubtype, string] | null {
  const toMentor = reader === "mentor";

  switch (event) {
    case "held":
      return null;
    case "requested":
      return ["requested", `${other} asked for a session with you`];
    case "confirmed":
      return toMentor
        ? ["user_booked", `${other} booked a session with you`]
        : ["confirmed", `${other} confirmed your session`];
    case "declined":
      return ["declined", `${other} declined your request for a session`];
    case "expired":
      return toMentor
        ? null
        : ["expired", `Your booking with ${other} expired before it was confirmed`];
    case "moved":
      return ["moved", `${other} moved your session`];
    case "cancelled":
      return [toMentor ? "user_cancelled" : "cancelled", `${other} cancelled your session`];
    case "reminder":
      return ["reminder", `Your session with ${other} is coming up`];
    case "completed":
      return toMentor ? null : ["completed", `How was your session with ${other}? Add a review`];
    case "no-show":
      return ["no_show", `${other} reported that you missed your session`];
    case "contested":
      return ["no_show", `${other} contested your no-show report, so an admin will decide`];
    case "upheld":
      return ["no_show", `An admin upheld the no-show report for your session with ${other}`];
    case "overturned":
      return ["no_show", `An admin decided that your session with ${other} took place`];
    case "reviewed":
      return ["review", `${other} reviewed your session`];
    case "replied":
      return ["review_reply", `${other} replied to your review`];
  }
}
