import { reportableReview } from "./bookings/index.server";
import { reportableMessage } from "./messages/index.server";
import { defineFileReport, type ReportLookups } from "./moderation/index.server";
import { reportableComment, reportablePost } from "./posts/index.server";
import { reportableProfile } from "./profiles/index.server";

/** Moderation lies beneath the features whose content is reported, so they are joined here. */
export const REPORT_LOOKUPS: ReportLookups = {
  profile: reportableProfile,
  post: reportablePost,
  comment: reportableComment,
  message: reportableMessage,
  review: reportableReview,
};

export const fileReport = defineFileReport(REPORT_LOOKUPS);
