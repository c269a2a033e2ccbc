import type { BookingRole, BookingState } from "~db/tables/bookings";
import { MINUTE, formatDateTime, formatTime, zoneLabel } from "~/common/time";

interface Span {
  startsAt: number;
  endsAt: number;
}

export const STATE_LABELS: Record<BookingState, string> = {
  held: "Awaiting payment",
  requested: "Awaiting approval",
  confirmed: "Upcoming",
  completed: "Attended",
  "no-show": "No-show",
  declined: "Declined",
  expired: "Expired",
  cancelled: "Cancelled",
};

export function minutesOf({ startsAt, endsAt }: Span): number {
  return (endsAt - startsAt) / MINUTE;
}

/** 9:00 am - 9:30 am */
export function timeRange({ startsAt, endsAt }: Span, timeZone: string): string {
  return `${formatTime(startsAt, timeZone)} - ${formatTime(endsAt, timeZone)}`;
}

/** Tuesday, 2 March 2027, 9:00 am - 9:30 am, India Standard Time (GMT +05:30) */
export function fullTime({ startsAt, endsAt }: Span, timeZone: string): string {
  const times = `${formatDateTime(startsAt, timeZone)} - ${formatTime(endsAt, timeZone)}`;
  return `${times}, ${zoneLabel(startsAt, timeZone)}`;
}

export const ROLE_TAGS: Record<BookingRole, string> = {
  mentor: "Providing Help/Guidance",
  seeker: "Seeking Help/Guidance",
};
