import type { Generated } from "kysely";

export type BookingState =
  | "held"
  | "requested"
  | "confirmed"
  | "completed"
  | "no-show"
  | "declined"
  | "expired"
  | "cancelled";

export type BookingRole = "mentor" | "seeker";

export interface BookingTables {
  bookings: {
    id: Generated<number>;
    mentor_id: number;
    seeker_id: number;
    submission_key: string;
    starts_at: number;
    ends_at: number;
    state: BookingState;
    /** Set only while held or requested. From this instant the slot is free, whatever `state` says. */
    lapses_at: number | null;
    price_paise: number;
    /** The part of the price that is still to be paid. */
    due_paise: number;
    /** JSON: the mentor's terms as the seeker accepted them. */
    terms: string;
    /** The seeker's last instant to cancel once confirmed, or null if they may not. */
    cancel_until: number | null;
    seeker_name: string;
    seeker_email: string;
    /** E.164, for SMS reminders. */
    seeker_phone: string | null;
    /** Set when the seeker booked in a zone other than their own. */
    seeker_time_zone: string | null;
    topic: string;
    description: string;
    /** JSON: each question as it was asked, with its answer. */
    answers: string;
    calendar_uid: string;
    /** The SEQUENCE of the latest invitation, or null before the first. */
    calendar_sequence: number | null;
    meeting_url: string | null;
    /** 1 while Google is still to replace `meeting_url` with a Meet. Mail waits for it. */
    awaits_meet: Generated<number>;
    moved_from: number | null;
    /** Reminders that fall due up to this instant are done with. */
    reminded_at: number;
    /** Who declined or cancelled it, and why. */
    ended_by: BookingRole | null;
    end_reason: string | null;
    created_at: number;
    changed_at: number;
  };
  booking_guests: { booking_id: number; email: string; invited_by: BookingRole };
  /** Mail waiting its turn: each recipient gets a booking's mail in the order it was written. */
  booking_mails: { id: Generated<number>; booking_id: number; recipient: string; letter: string };
  no_show_reports: {
    booking_id: number;
    absent: BookingRole;
    account: string;
    status: "reported" | "contested" | "upheld" | "overturned";
    objection: string | null;
    reported_at: number;
  };
  calendar_feeds: { member_id: number; token: string };
  reviews: {
    id: Generated<number>;
    booking_id: number;
    mentor_id: number;
    seeker_id: number;
    rating: number;
    comment: string;
    reply: string | null;
    created_at: number;
  };
}
