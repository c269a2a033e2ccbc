import type { BookingRole } from "~db/tables/bookings";
import { sendsMail } from "~/platform/mail/mailer.server";
import type { Services } from "~/platform/services.server";
import type { Booking, OwnBooking, Party } from "./booking.server";
import { stateAt } from "./lifecycle";
import { BOOKING_ACTIONS, objectionTo, type BookingAction } from "./permissions";

type Shown =
  | "id"
  | "state"
  | "startsAt"
  | "endsAt"
  | "lapsesAt"
  | "topic"
  | "description"
  | "answers"
  | "guests"
  | "pricePaise"
  | "duePaise"
  | "terms"
  | "cancelUntil"
  | "meetingUrl"
  | "movedFrom"
  | "endedBy"
  | "endReason"
  | "noShow"
  | "review";

/** What one party may know of a booking. */
export interface SessionDetails extends Pick<Booking, Shown> {
  role: BookingRole;
  timeZone: string;
  mentor: Party;
  seeker: Party;
  /** As the seeker typed them. */
  contact: { name: string; email: string };
  /** A seeker learns how many guests the mentor has invited, but not their addresses. */
  hiddenGuestCount: number;
  allowed: BookingAction[];
  sendsMail: boolean;
}

function publicPart({ id, name, username, avatarId }: Party): Party {
  return { id, name, username, avatarId };
}

export function describeSession(services: Services, { booking, role }: OwnBooking): SessionDetails {
  const now = services.now();
  const state = stateAt(booking, now);
  const hiddenGuests = role === "seeker" ? booking.mentorsGuests : [];

  return {
    id: booking.id,
    role,
    state,
    startsAt: booking.startsAt,
    endsAt: booking.endsAt,
    lapsesAt: booking.lapsesAt,
    timeZone: booking[role].timeZone,
    mentor: publicPart(booking.mentor),
    seeker: publicPart(booking.seeker),
    contact: { name: booking.seeker.typedName, email: booking.seeker.email },
    topic: booking.topic,
    description: booking.description,
    answers: booking.answers,
    guests: booking.guests.filter((email) => !hiddenGuests.includes(email)),
    hiddenGuestCount: hiddenGuests.length,
    pricePaise: booking.pricePaise,
    duePaise: state === "expired" ? 0 : booking.duePaise,
    terms: booking.terms,
    cancelUntil: booking.cancelUntil,
    meetingUrl: state === "confirmed" && !booking.awaitsMeet ? booking.meetingUrl : null,
    movedFrom: booking.movedFrom,
    endedBy: booking.endedBy,
    endReason: booking.endReason,
    noShow: booking.noShow,
    review: booking.review,
    allowed: BOOKING_ACTIONS.filter((action) => !objectionTo(action, booking, role, now)),
    sendsMail: sendsMail(services.config),
  };
}
