import type { BookingRole } from "~db/tables/bookings";

export type SessionEvent =
  | "held"
  | "requested"
  | "confirmed"
  | "declined"
  | "expired"
  | "moved"
  | "cancelled"
  | "reminder"
  | "completed"
  | "no-show"
  | "contested"
  | "upheld"
  | "overturned"
  | "reviewed"
  | "replied";

/** Something that has happened to a booking. */
export interface Change {
  event: SessionEvent;
  /** Null where time or an admin did it. */
  by: BookingRole | null;
  /** In the words of whoever did it. */
  reason?: string;
}
