import type { ReactElement } from "react";
import { profilePath } from "~/common/paths";
import { formatDateTime, timeAgo } from "~/common/time";
import { ActionButton } from "~/ui/action-button";
import { DialogLink } from "~/ui/dialog";
import { Icon } from "~/ui/icon";
import { useShell } from "~/ui/shell-context";
import type { Report } from "../list-reports.server";
import { removeReportedPath } from "../paths";
import { REPORT_REASONS } from "../schema";
import { removalTitle, RemoveReported } from "./remove-reported";
import { ReportedText } from "./reported-text";

const REASONS: Record<string, string> = REPORT_REASONS;

export function ReportCard({ report }: { report: Report }): ReactElement {
  const { now, timeZone } = useShell();

  return (
    <li className="card flex flex-col gap-3 p-4 md:p-5">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <h2>{REASONS[report.reason]}</h2>
        <span className="badge capitalize">{report.kind}</span>
        <span className="ml-auto text-sm text-muted">{timeAgo(report.createdAt, now)}</span>
      </div>
      <p className="text-[0.9375rem] text-muted">
        <MemberLink id={report.reporterId} name={report.reporterName} /> reported this {report.kind}{" "}
        from <MemberLink id={report.authorId} name={report.authorName} />:
      </p>
      <ReportedText text={report.copy} />
      {report.note && (
        <p className="prose-text text-[0.9375rem]">
          <span className="font-semibold">Note: </span>
          <bdi>{report.note}</bdi>
        </p>
      )}
      <div className="flex flex-wrap items-center gap-2">
        {report.handledAt === null ? (
          <ActionButton
            fields={{ reportId: report.id }}
            className="button button-soft button-small"
            busyLabel="Saving..."
          >
            Mark handled
          </ActionButton>
        ) : (
          <p className="flex gap-2 text-sm text-good">
            <Icon name="circle-check" />
            Handled by {report.handlerName ?? "a former admin"} on{" "}
            {formatDateTime(report.handledAt, timeZone)}
          </p>
        )}
        {report.removable > 0 && report.kind === "post" && (
          <a href={`/dashboard/posts/${report.subjectId}`} className="button button-small">
            Open the post{" "}
          </a>
        )}
        {report.removable > 0 && (
          <DialogLink
            href={removeReportedPath(report.id)}
            title={removalTitle(report)}
            label={`Remove the ${report.kind}`}
            className="button button-small button-danger"
          >
            <RemoveReported reportId={report.id} kind={report.kind} />
          </DialogLink>
        )}
        {report.removable === 0 && ["post", "comment"].includes(report.kind) && (
          <p className="text-sm text-muted">{`The ${report.kind} has been deleted.`}</p>
        )}
      </div>
    </li>
  );
}

function MemberLink({ id, name }: { id: number; name: string }): ReactElement {
  return (
    <a href={profilePath(id)} className="link" dir="auto">
      {name}
    </a>
  );
}
