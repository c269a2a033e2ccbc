import { reportableMessage } from "./messages/index.server";
import { defineFileReport, type ReportLookups } from "./moderation/index.server";
import { reportableProfile } from "./profiles/index.server";

/** Moderation lies beneath the features whose content is reported, so they are joined here. */
export const REPORT_LOOKUPS: ReportLookups = {
  profile: reportableProfile,
  message: reportableMessage,
};

export const fileReport = defineFileReport(REPORT_LOOKUPS);
