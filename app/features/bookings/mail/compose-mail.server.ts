import { formatRupees } from "~/common/numbers";
import { formatDate, formatDateTime, formatTime } from "~/common/time";
import type { Config } from "~/platform/config.server";
import type { Mail } from "~/platform/mail/mail.server";
import type { Booking } from "../booking.server";
import { entryOf, writeCalendar } from "../calendar/write-calendar.server";
import type { Change } from "../change";
import { otherSide, REQUEST_HOURS } from "../lifecycle";
import { sessionPath } from "../paths";
import { CONTEST_DAYS } from "../permissions";
import { fullTime } from "../wording";
import type { Reader } from "./readers";

/** A change, with all that a later change could alter before the mail is sent. */
export interface Letter
  extends Change, Pick<Booking, "startsAt" | "endsAt" | "movedFrom" | "calendarSequence"> {
  reader: Reader;
  writtenAt: number;
}

export async function composeMail(
  config: Config,
  booking: Booking,
  letter: Letter,
  to: string,
): Promise<Mail> {
  const { event, reader, startsAt, movedFrom } = letter;
  const { timeZone } = reader === "mentor" ? booking.mentor : booking.seeker;
  const [heading, opening] = wordsFor(booking, letter);
  const isOn = event === "confirmed" || event === "moved" || event === "reminder";

  const facts = [
    `Topic: ${booking.topic}`,
    `When: ${fullTime(letter, timeZone)}`,
    event === "moved" && movedFrom && `It was: ${formatDateTime(movedFrom, timeZone)}`,
    isOn && reader !== "guest" && booking.duePaise > 0 && `Due: ${formatRupees(booking.duePaise)}`,
  ];
  const paragraphs = [
    opening,
    facts.filter(Boolean).join("\n"),
    letter.reason && letter.by && `${booking[letter.by].name} wrote: ${letter.reason}`,
    reader === "mentor" && isFirstNews(booking, letter) && whatTheSeekerWrote(booking),
  ];

  const details =
    reader === "guest" ? undefined : { label: "View details", url: sessionPath(booking.id) };
  const join =
    isOn && booking.meetingUrl ? { label: "Join the session", url: booking.meetingUrl } : undefined;

  return {
    to,
    subject: `${heading}: ${booking.topic}, ${formatDate(startsAt, timeZone)}, ${formatTime(startsAt, timeZone)}`,
    paragraphs: paragraphs.filter((text): text is string => Boolean(text)),
    action: join ?? details,
    footer: join && details,
    calendar: await invitationFor(config, booking, letter, to),
  };
}

function wordsFor(
  booking: Booking,
  { event, reader, by }: Letter,
): [heading: string, opening: string] {
  const { mentor, seeker, terms } = booking;
  const other =
    reader === "guest" ? `${mentor.name} and ${seeker.name}` : booking[otherSide(reader)].name;
  const actor = by === null || by === reader ? "You" : booking[by].name;

  switch (event) {
    case "requested":
      return reader === "mentor"
        ? [
            "New request",
            `${other} asked for a session. Approve or decline it within ${REQUEST_HOURS} hours, and before it starts.`,
          ]
        : ["Request sent", `${other} has your request. It is not confirmed until they approve it.`];
    case "confirmed":
      return reader === "guest" || !terms.sendsConfirmation
        ? ["Invitation", `You are invited to a session with ${other}.`]
        : ["Confirmed", `Your session with ${other} is confirmed.`];
    case "moved":
      return ["Moved", `${actor} moved this session to a new time.`];
    case "cancelled":
      return ["Cancelled", `${actor} cancelled this session.`];
    case "declined":
      return ["Declined", `${other} declined your request.`];
    case "expired":
      return [
        "Expired",
        `Your booking with ${other} was not confirmed in time, so the slot is released.`,
      ];
    case "no-show":
      return [
        "No-show reported",
        `${other} reported that you missed this session. You can contest it within ${CONTEST_DAYS} days.`,
      ];
    default:
      return ["Reminder", `Your session with ${other} is coming up.`];
  }
}

function isFirstNews({ terms }: Booking, { event }: Letter): boolean {
  return event === "requested" || (event === "confirmed" && terms.sendsConfirmation);
}

function whatTheSeekerWrote({ seeker, description, answers }: Booking): string {
  return [
    `Booked by: ${seeker.typedName} (${seeker.email})`,
    ...(description ? [`Description: ${description}`] : []),
    ...answers.map(({ question, answer }) => `${question}: ${answer}`),
  ].join("\n");
}

const METHODS: Partial<Record<Letter["event"], "REQUEST" | "CANCEL">> = {
  confirmed: "REQUEST",
  moved: "REQUEST",
  cancelled: "CANCEL",
};

async function invitationFor(
  config: Config,
  booking: Booking,
  letter: Letter,
  attendee: string,
): Promise<Mail["calendar"]> {
  const { event, startsAt, endsAt, calendarSequence, writtenAt } = letter;
  const method = METHODS[event];
  if (!method || !booking.terms.sendsInvitation || calendarSequence === null) return undefined;

  const entry = {
    ...entryOf(booking),
    state: method === "CANCEL" ? ("cancelled" as const) : ("confirmed" as const),
    startsAt,
    endsAt,
    calendarSequence,
    changedAt: writtenAt,
  };
  return { method, content: await writeCalendar(config, [entry], { method, attendee }) };
}
