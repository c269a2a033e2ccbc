import type { Feature } from "~/platform/feature.server";
import { syncGoogleEvent } from "./calendar/google-event.server";
import { cancelOnBlock } from "./cancel-session.server";
import { watchBooking } from "./follow-up.server";
import { sendBookingMail } from "./mail/outbox.server";
import { sendSmsReminder } from "./send-sms.server";

export { calendarFeedUrl } from "./calendar/feed.server";
export { nextSession } from "./next-session.server";
export { areBookingPartners } from "./partners.server";
export { loadReviews } from "./reviews/queries.server";
export { reportableReview } from "./reviews/reportable-review.server";

export const bookings: Feature = {
  jobs: [watchBooking, sendBookingMail, sendSmsReminder, syncGoogleEvent],
  reactions: [cancelOnBlock],
};
