import type { Config } from "~/platform/config.server";
import { senderAddress } from "~/platform/mail/mailer.server";
import type { Booking } from "../booking.server";

export interface CalendarEntry extends Pick<
  Booking,
  | "state"
  | "startsAt"
  | "endsAt"
  | "topic"
  | "meetingUrl"
  | "calendarUid"
  | "calendarSequence"
  | "changedAt"
> {
  mentorName: string;
  seekerName: string;
}

export function entryOf(booking: Booking): CalendarEntry {
  return { ...booking, mentorName: booking.mentor.name, seekerName: booking.seeker.name };
}

export function entryTitle(
  entry: Pick<CalendarEntry, "topic" | "mentorName" | "seekerName">,
): string {
  return `${entry.topic} (${entry.mentorName} and ${entry.seekerName})`;
}

/**
 * An iCalendar file or, with `invitation`, an invitation. The site is the organiser and the
 * recipient the only attendee, so that it shows nobody another person's address.
 */
export async function writeCalendar(
  config: Config,
  entries: CalendarEntry[],
  invitation?: { method: "REQUEST" | "CANCEL"; attendee: string },
): Promise<string> {
  const { ICalCalendar, ICalCalendarMethod, ICalEventStatus, ICalAttendeeStatus } =
    await import("ical-generator");

  const calendar = new ICalCalendar({
    prodId: { company: "Sabo", product: "Sessions", language: "EN" },
    method: invitation && ICalCalendarMethod[invitation.method],
    name: invitation ? undefined : `${config.SITE_NAME} sessions`,
  });

  for (const entry of entries) {
    const settled =
      entry.state === "cancelled" ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED;
    calendar.createEvent({
      id: entry.calendarUid,
      sequence: entry.calendarSequence ?? 0,
      stamp: new Date(entry.changedAt),
      start: new Date(entry.startsAt),
      end: new Date(entry.endsAt),
      status: entry.state === "requested" ? ICalEventStatus.TENTATIVE : settled,
      summary: entryTitle(entry),
      location: entry.meetingUrl,
      description: entry.meetingUrl && `Join: ${entry.meetingUrl}`,
      organizer: invitation && { name: config.SITE_NAME, email: senderAddress(config) },
      attendees: invitation && [
        { email: invitation.attendee, status: ICalAttendeeStatus.ACCEPTED, rsvp: false },
      ],
    });
  }
  return `${calendar.toString()}\r\n`;
}
