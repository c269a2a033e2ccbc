import { withQuery } from "~/common/paths";

export const MY_SESSION_PATH = "/dashboard/live-session";
export const DIRECTORY_PATH = "/dashboard/seek-guidance";
export const DIRECTORY_FILTERS_PATH = `${DIRECTORY_PATH}/filters`;
export const CONFIGURATION_PATH = "/dashboard/provide-guidance";
export const ABOUT_EDITOR_PATH = "/dashboard/about";
export const LIVE_SETTINGS_PATH = "/dashboard/profile/live";
export const GOOGLE_CALENDAR_PATH = "/auth/google/calendar";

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

export function aboutMentorPath(mentorId: number): string {
  return `/dashboard/about-mentor/${mentorId}`;
}

export const PREVIEW_PATH = `${CONFIGURATION_PATH}/preview`;
export const CLEAR_ALL_PATH = `${CONFIGURATION_PATH}/clear`;

export const SECTIONS = {
  service: "Configure Service Slot",
  availability: "Date & Time Availability",
  window: "Scheduling Window",
  form: "Booking Form",
  guests: "Guest Permissions",
  confirmation: "Booking Confirmation",
} as const;

export type SectionName = keyof typeof SECTIONS;

export function editSectionPath(section: SectionName | "start"): string {
  return withQuery(CONFIGURATION_PATH, { edit: section });
}

/** `slot` opens the editor for a rule's id, or for a new one. */
export function calendarPath(view: {
  month?: string;
  date?: string;
  slot?: number | "new";
}): string {
  return withQuery(CONFIGURATION_PATH, { edit: "availability", ...view });
}
