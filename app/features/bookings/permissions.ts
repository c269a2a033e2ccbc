import type { BookingRole, BookingState, BookingTables } from "~db/tables/bookings";
import { DAY, HOUR } from "~/common/time";
import { hoursLabel } from "~/features/mentoring/schema";
import { stateAt, type Timeline } from "./lifecycle";
import { deadline } from "./terms";

const NO_SHOW_HOURS = 48;
export const CONTEST_DAYS = 7;

export interface NoShowReport {
  absent: BookingRole;
  status: BookingTables["no_show_reports"]["status"];
  reportedAt: number;
}

export interface Situation extends Timeline {
  noShow: NoShowReport | null;
  review: { reply: string | null } | null;
}

interface Rule {
  /** Completes "…so it cannot be". */
  done: string;
  from: BookingState[];
  only?: BookingRole;
  unless?(booking: Situation, role: BookingRole, now: number): string | false;
}

const STARTED = "This session has already started.";

const RULES = {
  approve: { done: "approved", from: ["requested"], only: "mentor" },
  decline: { done: "declined", from: ["requested"], only: "mentor" },
  move: { done: "moved", from: ["confirmed"], unless: tooLateToMove },
  guests: {
    done: "shared with guests",
    from: ["held", "requested", "confirmed"],
    unless: ({ terms }, role) =>
      role === "seeker" && !terms.canInvite && "The mentor does not allow guests.",
  },
  cancel: { done: "cancelled", from: ["held", "requested", "confirmed"], unless: tooLateToCancel },
  review: {
    done: "reviewed",
    from: ["completed"],
    only: "seeker",
    unless: ({ review }) => review !== null && "You have already reviewed this session.",
  },
  reply: {
    done: "replied to",
    from: ["completed", "no-show"],
    only: "mentor",
    unless: ({ review }) =>
      review ? review.reply !== null && "You have already replied." : "There is no review yet.",
  },
  "no-show": { done: "reported as a no-show", from: ["completed"], unless: tooLateToReport },
  contest: { done: "contested", from: ["no-show"], unless: cannotContest },
} satisfies Record<string, Rule>;

export type BookingAction = keyof typeof RULES;
export const BOOKING_ACTIONS = Object.keys(RULES) as BookingAction[];

const STATE_PHRASES: Record<BookingState, string> = {
  held: "is awaiting payment",
  requested: "is awaiting the mentor's approval",
  confirmed: "is confirmed and has not ended",
  completed: "is over",
  "no-show": "was reported as a no-show",
  declined: "was declined",
  expired: "has expired",
  cancelled: "was cancelled",
};

/** Why this party may not do this now, if they may not. */
export function objectionTo(
  action: BookingAction,
  booking: Situation,
  role: BookingRole,
  now: number,
): string | undefined {
  const rule: Rule = RULES[action];
  const state = stateAt(booking, now);

  if (rule.only && rule.only !== role) return `Only the ${rule.only} can do that.`;
  if (!rule.from.includes(state)) {
    return `This session ${STATE_PHRASES[state]}, so it cannot be ${rule.done}.`;
  }
  return rule.unless?.(booking, role, now) || undefined;
}

function tooLateToMove(booking: Situation, role: BookingRole, now: number): string | false {
  if (booking.startsAt <= now) return STARTED;
  if (role === "mentor") return false;

  const hours = booking.terms.moveLimitHours;
  if (hours === null) return "The mentor does not allow moving a session.";
  return (
    now > (deadline(booking.startsAt, hours) ?? 0) &&
    `A session can be moved only until ${hoursLabel(hours)} before it starts.`
  );
}

function tooLateToCancel(booking: Situation, role: BookingRole, now: number): string | false {
  if (booking.startsAt <= now) return STARTED;
  if (role === "mentor" || booking.state !== "confirmed") return false;

  if (booking.cancelUntil === null) return "The mentor does not allow cancelling once confirmed.";
  return now > booking.cancelUntil && "The mentor's deadline for cancelling has passed.";
}

function tooLateToReport({ noShow, endsAt }: Situation, _: unknown, now: number): string | false {
  if (noShow) return "An admin has already decided that this session took place.";
  return (
    now > endsAt + NO_SHOW_HOURS * HOUR &&
    `A no-show can be reported only within ${NO_SHOW_HOURS} hours of the end.`
  );
}

function cannotContest({ noShow }: Situation, role: BookingRole, now: number): string | false {
  if (noShow?.absent !== role) return "You cannot contest your own report.";
  if (noShow.status !== "reported") return "This report has already been contested.";
  return (
    now > noShow.reportedAt + CONTEST_DAYS * DAY &&
    `A report can be contested only within ${CONTEST_DAYS} days.`
  );
}
