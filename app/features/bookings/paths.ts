import { withQuery } from "~/common/paths";

export const SESSIONS_PATH = "/dashboard/live-session";

/** What has been picked so far on a page that offers slots. */
export interface SlotChoice {
  /** 2027-03-02, in the viewer's zone. Without it, the date of `start` or the earliest free one. */
  date?: string | null;
  /** Minutes. */
  duration?: number | null;
  /** Epoch milliseconds. */
  start?: number | null;
  /** Only when it is not the viewer's own. */
  timeZone?: string | null;
}

export function withSlotChoice(path: string, choice: SlotChoice): string {
  const { date, duration, start, timeZone } = choice;
  return withQuery(path, { slot: date, duration, start, tz: timeZone });
}

export function bookingPath(mentorId: number, choice: SlotChoice = {}): string {
  return withSlotChoice(`/dashboard/book-session/${mentorId}`, choice);
}

export function sessionPath(bookingId: number): string {
  return `${SESSIONS_PATH}/${bookingId}`;
}
