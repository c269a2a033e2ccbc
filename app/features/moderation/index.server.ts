export {
  defineFileReport,
  findReportable,
  type Reportable,
  type ReportLookups,
} from "./file-report.server";
export { handleReport } from "./handle-report.server";
export { listReports } from "./list-reports.server";
export { findRemovable, removalOrdered, removeReported } from "./remove-reported.server";
