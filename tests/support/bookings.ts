import { randomUUID } from "node:crypto";
import ICAL from "ical.js";
import type { Email } from "postal-mime";
import { HOUR } from "~/common/time";
import { bookSession } from "~/features/bookings/book-session.server";
import { findBooking, type Booking } from "~/features/bookings/booking.server";
import type { BookingInput } from "~/features/bookings/schema";
import type { Overrides } from "~/platform/services.server";
import type { Viewer } from "~/platform/viewer.server";
import { makeMentor, type MentorDetails } from "./mentors";
import { openProduct } from "./product";

/** An instant in March 2027, by India's clocks. A product's clock starts on 25 February. */
export const march = (day: number, time: string) =>
  Date.parse(`2027-03-${String(day).padStart(2, "0")}T${time}:00+05:30`);

export const TEN = march(2, "10:00");
export const AFTER = TEN + HOUR;

export const MANUAL = { bookingConfirmation: { requireApproval: true } };

export function bookingRequest(
  mentor: { id: number },
  seeker: Viewer,
  details: Partial<BookingInput> = {},
) {
  return {
    mentorId: mentor.id,
    duration: 30,
    start: TEN,
    name: seeker.name,
    email: seeker.email,
    topic: "Reel hooks",
    submissionKey: randomUUID(),
    ...details,
  };
}

/** A mentor and a seeker. `book` takes 10:00 on 2 March, for 30 minutes, unless told otherwise. */
export async function openBookings(
  details: MentorDetails = {},
  settings: Record<string, string> = {},
  overrides?: Overrides,
) {
  const product = await openProduct(settings, overrides);
  const mentor = await product.member("Meera Krishnan");
  const seeker = await product.member("Asha Rao");
  await makeMentor(product.services, mentor, details);

  return {
    ...product,
    mentor,
    seeker,
    configure: (changes: MentorDetails) => makeMentor(product.services, mentor, changes),
    book: async (request?: Partial<BookingInput>, who = seeker) =>
      (await product.act(who, bookSession, bookingRequest(mentor, who, request))).id,
    tryBook: (request?: Partial<BookingInput>, who = seeker) =>
      product.attempt(who, bookSession, bookingRequest(mentor, who, request)),
    booking: async (id: number) => (await findBooking(product.db, id)) as Booking,
    async passTo(instant: number) {
      product.clock.now = instant;
      await product.runJobs();
    },
    async told(member: { id: number }) {
      const rows = await product.db
        .selectFrom("notifications")
        .select("subtype")
        .where("member_id", "=", member.id)
        .orderBy("id")
        .execute();
      return rows.map(({ subtype }) => subtype);
    },
  };
}

export type Bookings = Awaited<ReturnType<typeof openBookings>>;

export function eventsIn(text: string) {
  const calendar = new ICAL.Component(ICAL.parse(text));
  return calendar.getAllSubcomponents("vevent").map((event) => {
    const value = (name: string) => event.getFirstPropertyValue(name);
    const instant = (name: string) => (value(name) as ICAL.Time).toJSDate().getTime();
    return {
      method: calendar.getFirstPropertyValue("method"),
      uid: value("uid"),
      sequence: value("sequence"),
      status: value("status"),
      summary: value("summary"),
      location: value("location"),
      organizer: String(value("organizer")).toLowerCase(),
      attendees: event
        .getAllProperties("attendee")
        .map((one) => String(one.getFirstValue()).toLowerCase()),
      start: instant("dtstart"),
      end: instant("dtend"),
    };
  });
}

export function invitationIn(mail: Email) {
  const part = mail.attachments.find(({ mimeType }) => mimeType === "text/calendar");
  return (
    part && {
      mimeMethod: part.method,
      ...eventsIn(Buffer.from(part.content as ArrayBuffer).toString())[0],
    }
  );
}
