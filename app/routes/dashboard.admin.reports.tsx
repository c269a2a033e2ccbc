import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { admin } from "~/features/accounts/index.server";
import { ReportCard } from "~/features/moderation/components/report-card";
import { handleReport, listReports } from "~/features/moderation/index.server";
import { REPORTS_PATH } from "~/features/moderation/paths";
import { guardedAction } from "~/http/action.server";
import { guardedLoader } from "~/http/loader.server";
import { redirectWithNotice } from "~/http/responses.server";
import { press } from "~/http/submit.server";
import type { PageHandle } from "~/ui/document-title";
import { EmptyState } from "~/ui/empty-state";
import { LoadMore, usePagedList } from "~/ui/load-more";
import { PageHeader } from "~/ui/page-header";
import { Tabs } from "~/ui/tabs";

export const handle: PageHandle = { title: "Reports" };

export const loader = guardedLoader(admin, ({ services, url }) =>
  listReports(services.db, url.searchParams),
);

export const action = guardedAction(admin, (post) =>
  press(post, handleReport, () => redirectWithNotice(post, REPORTS_PATH, "Marked as handled.")),
);

export default function Reports(): ReactElement {
  const data = useLoaderData<typeof loader>();
  const list = usePagedList(data, (page) => page);
  const { handled, openCount } = data;

  return (
    <>
      <PageHeader
        title="Reports"
        subtitle="Remove what was reported, or mark the report handled to leave it. The reporter is told that it was reviewed."
      />
      <Tabs
        label="Reports"
        tabs={[
          { href: REPORTS_PATH, label: "Open", count: openCount, current: !handled },
          { href: `${REPORTS_PATH}?show=handled`, label: "Handled", current: handled },
        ]}
      />
      {list.items.length === 0 ? (
        <EmptyState icon="shield-check" title={handled ? "No handled reports" : "No open reports"}>
          Members can report a profile, post, comment, message or review from its menu.
        </EmptyState>
      ) : (
        <ul className="flex flex-col gap-4">
          {list.items.map((report) => (
            <ReportCard key={report.id} report={report} />
          ))}
        </ul>
      )}
      <LoadMore list={list} />
    </>
  );
}
