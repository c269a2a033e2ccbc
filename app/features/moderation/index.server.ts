export {
  defineFileReport,
  findReportable,
  type Reportable,
  type ReportLookups,
} from "./file-report.server";
export { handleReport } from "./handle-report.server";
export { listReports } from "./list-reports.server";
