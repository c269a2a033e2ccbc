import { withQuery } from "~/common/paths";

export const REPORT_KINDS = ["profile", "post", "comment", "message", "review"] as const;
export type ReportKind = (typeof REPORT_KINDS)[number];

export const REPORTS_PATH = "/dashboard/admin/reports";

export function reportPath(kind: ReportKind, id: number, returnTo?: string): string {
  return withQuery("/dashboard/report", { kind, id, returnTo });
}

export function removeReportedPath(reportId: number): string {
  return `${REPORTS_PATH}/${reportId}/remove`;
}
