import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { admin } from "~/features/accounts/index.server";
import { DisputeCard } from "~/features/bookings/components/dispute-card";
import { listDisputes } from "~/features/bookings/list-disputes.server";
import { ruleOnNoShow } from "~/features/bookings/no-show.server";
import { NO_SHOWS_PATH } from "~/features/bookings/paths";
import { guardedAction } from "~/http/action.server";
import { guardedLoader } from "~/http/loader.server";
import { redirectWithNotice } from "~/http/responses.server";
import { press } from "~/http/submit.server";
import type { PageHandle } from "~/ui/document-title";
import { EmptyState } from "~/ui/empty-state";
import { PageHeader } from "~/ui/page-header";

export const handle: PageHandle = { title: "Contested no-shows" };

export const loader = guardedLoader(admin, ({ services }) => listDisputes(services.db));

export const action = guardedAction(admin, (post) =>
  press(post, ruleOnNoShow, () =>
    redirectWithNotice(post, NO_SHOWS_PATH, "Your decision is recorded."),
  ),
);

export default function NoShows(): ReactElement {
  const disputes = useLoaderData<typeof loader>();

  return (
    <>
      <PageHeader
        title="Contested no-shows"
        subtitle="A decision is final, and both members are notified of it."
      />
      {disputes.length === 0 ? (
        <EmptyState icon="calendar-check" title="Nothing to decide">
          A report appears here when the member it is about contests it.
        </EmptyState>
      ) : (
        <ul className="flex flex-col gap-4">
          {disputes.map((dispute) => (
            <DisputeCard key={dispute.id} dispute={dispute} />
          ))}
        </ul>
      )}
    </>
  );
}
