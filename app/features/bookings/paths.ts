import { MY_SESSION_PATH } from "~/features/mentoring/paths";

export const CALENDAR_FEED_PATH = `${MY_SESSION_PATH}/calendar-feed`;
export const NO_SHOWS_PATH = "/dashboard/admin/no-shows";

/** A session's details or, with `page`, something that can be done to it. */
export function sessionPath(bookingId: number, page?: string): string {
  return `${MY_SESSION_PATH}/${bookingId}${page ? `/${page}` : ""}`;
}

export function reviewsPath(mentorId: number): string {
  return `/dashboard/reviews/${mentorId}`;
}
