import { HOUR } from "~/common/time";

/** The mentor's switches as they stood at booking. Later edits never reach a booking. */
export interface Terms {
  payUpfront: boolean;
  needsApproval: boolean;
  canInvite: boolean;
  /** Hours before the start. Null where the seeker may not do it at all. */
  moveLimitHours: number | null;
  cancelLimitHours: number | null;
  sendsConfirmation: boolean;
  sendsInvitation: boolean;
  sendsSms: boolean;
  reminderHours: number[];
}

export const MOST_GUESTS = 5;

export function deadline(startsAt: number, limitHours: number | null): number | null {
  return limitHours === null ? null : startsAt - limitHours * HOUR;
}
