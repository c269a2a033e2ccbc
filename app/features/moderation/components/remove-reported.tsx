import type { ReactElement } from "react";
import { Confirmation } from "~/ui/confirmation";
import { removeReportedPath, REPORTS_PATH, type ReportKind } from "../paths";

export interface RemoveReportedProps {
  reportId: number;
  kind: ReportKind;
}

export function removalTitle({ kind }: Pick<RemoveReportedProps, "kind">): string {
  return `Remove this ${kind}?`;
}

export function RemoveReported({ reportId, kind }: RemoveReportedProps): ReactElement {
  return (
    <Confirmation
      action={removeReportedPath(reportId)}
      text="It is deleted for everyone, with its replies. Its author is told, but not who reported it. This action cannot be undone."
      confirmLabel={`Remove ${kind}`}
      cancelHref={REPORTS_PATH}
    />
  );
}
