import { defineFileReport, type ReportLookups } from "./moderation/index.server";
import { reportableProfile } from "./profiles/index.server";

/** Moderation lies beneath the features whose content is reported, so they are joined here. */
export const REPORT_LOOKUPS: ReportLookups = {
  profile: reportableProfile,
};

export const fileReport = defineFileReport(REPORT_LOOKUPS);
