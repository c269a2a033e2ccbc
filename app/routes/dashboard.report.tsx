import type { SerializeFrom } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { sameSitePath } from "~/common/paths";
import { excerpt } from "~/common/text";
import ReportForm from "~/features/moderation/components/report-form";
import { reportTitle } from "~/features/moderation/components/report-link";
import { ReportedText } from "~/features/moderation/components/reported-text";
import { findReportable } from "~/features/moderation/index.server";
import { subjectSchema } from "~/features/moderation/schema";
import { fileReport, REPORT_LOOKUPS } from "~/features/reports.server";
import { memberAction } from "~/http/action.server";
import { found, memberLoader } from "~/http/loader.server";
import { redirectWithNotice, refusalResponse } from "~/http/responses.server";
import { submit } from "~/http/submit.server";
import { isRefusal } from "~/platform/refusal.server";
import { DialogPage } from "~/ui/dialog";
import type { PageHandle } from "~/ui/document-title";

export const handle: PageHandle<SerializeFrom<typeof loader>> = {
  title: ({ kind }) => reportTitle(kind),
};

const returnPath = (url: URL): string =>
  sameSitePath(url.searchParams.get("returnTo"), "/dashboard");

export const loader = memberLoader(async (visit) => {
  const query = visit.url.searchParams;
  const asked = found(
    subjectSchema.safeParse({ kind: query.get("kind"), subjectId: query.get("id") }).data,
  );

  const subject = await findReportable(REPORT_LOOKUPS, visit, asked);
  if (isRefusal(subject)) throw refusalResponse(visit, subject);
  return {
    kind: asked.kind,
    id: asked.subjectId,
    text: excerpt(subject.text, 200),
    returnTo: returnPath(visit.url),
  };
});

export const action = memberAction((post) =>
  submit(post, fileReport, () =>
    redirectWithNotice(post, returnPath(post.url), "Thank you. Your report is with the admins."),
  ),
);

export default function Report(): ReactElement {
  const { text, ...subject } = useLoaderData<typeof loader>();

  return (
    <DialogPage title={reportTitle(subject.kind)}>
      <div className="flex flex-col gap-4">
        <ReportedText text={text} />
        <ReportForm {...subject} />
      </div>
    </DialogPage>
  );
}
