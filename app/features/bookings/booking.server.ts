import type { Updateable } from "kysely";
import type { Db } from "~db/database";
import { lockMember } from "~db/dialect";
import { prepared, type Placeholders } from "~db/prepared";
import type { BookingRole, BookingTables } from "~db/tables/bookings";
import type { Transaction } from "~/platform/transaction.server";
import type { Answer } from "./answers";
import type { NoShowReport, Situation } from "./permissions";
import type { Terms } from "./terms";

export interface Party {
  id: number;
  name: string;
  username: string | null;
  avatarId: string | null;
}

/** Everything about one booking. It holds the mentor's address: never send it whole to a browser. */
export interface Booking extends Situation {
  id: number;
  mentor: Party & { email: string; timeZone: string };
  /** The address is the one typed when booking. */
  seeker: Party & { email: string; timeZone: string; typedName: string; phone: string | null };
  guests: string[];
  /** Those of `guests` whom the mentor invited. */
  mentorsGuests: string[];
  pricePaise: number;
  duePaise: number;
  topic: string;
  description: string;
  answers: Answer[];
  calendarUid: string;
  calendarSequence: number | null;
  meetingUrl: string | null;
  awaitsMeet: boolean;
  movedFrom: number | null;
  changedAt: number;
  endedBy: BookingRole | null;
  endReason: string | null;
  noShow: (NoShowReport & { account: string; objection: string | null }) | null;
  review: { rating: number; comment: string; reply: string | null } | null;
}

export interface OwnBooking {
  booking: Booking;
  role: BookingRole;
}

const bookingRow = prepared((db, $: Placeholders<{ id: number }>) =>
  db
    .selectFrom("bookings")
    .innerJoin("members as mentor", "mentor.id", "bookings.mentor_id")
    .innerJoin("members as seeker", "seeker.id", "bookings.seeker_id")
    .selectAll("bookings")
    .select([
      "mentor.full_name as mentorName",
      "mentor.username as mentorUsername",
      "mentor.avatar_id as mentorAvatarId",
      "mentor.email as mentorEmail",
      "mentor.time_zone as mentorTimeZone",
      "seeker.full_name as seekerName",
      "seeker.username as seekerUsername",
      "seeker.avatar_id as seekerAvatarId",
      "seeker.time_zone as seekerTimeZone",
    ])
    .where("bookings.id", "=", $.id),
);

const guestRows = prepared((db, $: Placeholders<{ id: number }>) =>
  db
    .selectFrom("booking_guests")
    .select(["email", "invited_by"])
    .where("booking_id", "=", $.id)
    .orderBy("email"),
);

const reportRow = prepared((db, $: Placeholders<{ id: number }>) =>
  db
    .selectFrom("no_show_reports")
    .select(["absent", "status", "account", "objection", "reported_at as reportedAt"])
    .where("booking_id", "=", $.id),
);

const reviewRow = prepared((db, $: Placeholders<{ id: number }>) =>
  db.selectFrom("reviews").select(["rating", "comment", "reply"]).where("booking_id", "=", $.id),
);

export async function findBooking(db: Db, id: number): Promise<Booking | undefined> {
  const [row] = await bookingRow(db, { id });
  if (!row) return undefined;
  const guests = await guestRows(db, { id });

  return {
    id,
    state: row.state,
    lapsesAt: row.lapses_at,
    startsAt: row.starts_at,
    endsAt: row.ends_at,
    mentor: {
      id: row.mentor_id,
      name: row.mentorName,
      username: row.mentorUsername,
      avatarId: row.mentorAvatarId,
      email: row.mentorEmail,
      timeZone: row.mentorTimeZone,
    },
    seeker: {
      id: row.seeker_id,
      name: row.seekerName,
      username: row.seekerUsername,
      avatarId: row.seekerAvatarId,
      email: row.seeker_email,
      timeZone: row.seeker_time_zone ?? row.seekerTimeZone,
      typedName: row.seeker_name,
      phone: row.seeker_phone,
    },
    guests: guests.map(({ email }) => email),
    mentorsGuests: guests
      .filter((guest) => guest.invited_by === "mentor")
      .map(({ email }) => email),
    pricePaise: row.price_paise,
    duePaise: row.due_paise,
    terms: JSON.parse(row.terms) as Terms,
    cancelUntil: row.cancel_until,
    remindedAt: row.reminded_at,
    topic: row.topic,
    description: row.description,
    answers: JSON.parse(row.answers) as Answer[],
    calendarUid: row.calendar_uid,
    calendarSequence: row.calendar_sequence,
    meetingUrl: row.meeting_url,
    awaitsMeet: row.awaits_meet === 1,
    movedFrom: row.moved_from,
    changedAt: row.changed_at,
    endedBy: row.ended_by,
    endReason: row.end_reason,
    noShow: (await reportRow(db, { id }))[0] ?? null,
    review: (await reviewRow(db, { id }))[0] ?? null,
  };
}

/** A booking as one of its two parties reaches it. To anyone else it does not exist. */
export async function findOwnBooking(
  db: Db,
  viewerId: number,
  id: number,
): Promise<OwnBooking | undefined> {
  const booking = await findBooking(db, id);
  const role = (["mentor", "seeker"] as const).find((side) => booking?.[side].id === viewerId);
  return booking && role && { booking, role };
}

/** For a booking that this transaction has already read or written. */
export async function rereadBooking(tx: Transaction, id: number): Promise<Booking> {
  const booking = await findBooking(tx.db, id);
  if (!booking) throw new Error(`Booking ${id} is gone`);
  return booking;
}

export async function updateBooking(
  tx: Transaction,
  id: number,
  change: Updateable<BookingTables["bookings"]>,
): Promise<Booking> {
  await tx.db.updateTable("bookings").set(change).where("id", "=", id).execute();
  return rereadBooking(tx, id);
}

export async function addGuests(
  tx: Transaction,
  id: number,
  guests: string[],
  by: BookingRole,
): Promise<void> {
  if (guests.length === 0) return;
  const rows = guests.map((email) => ({ booking_id: id, email, invited_by: by }));
  await tx.db.insertInto("booking_guests").values(rows).execute();
}

/** Both, because neither may overlap their own sessions. In order, so that two locks cannot cross. */
export async function lockParties(tx: Transaction, one: number, other: number): Promise<void> {
  await lockMember(tx.db, Math.min(one, other));
  await lockMember(tx.db, Math.max(one, other));
}
