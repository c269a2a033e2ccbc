import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { admin } from "~/features/accounts/index.server";
import {
  removalTitle,
  RemoveReported,
  type RemoveReportedProps,
} from "~/features/moderation/components/remove-reported";
import { findRemovable, removeReported } from "~/features/moderation/index.server";
import { REPORTS_PATH } from "~/features/moderation/paths";
import { guardedAction } from "~/http/action.server";
import { found, guardedLoader, idParam } from "~/http/loader.server";
import { redirectWithNotice } from "~/http/responses.server";
import { press } from "~/http/submit.server";
import { DialogPage } from "~/ui/dialog";
import type { PageHandle } from "~/ui/document-title";

export const handle: PageHandle<RemoveReportedProps> = { title: removalTitle };

export const loader = guardedLoader(admin, async (visit) => {
  const reportId = idParam(visit, "id");
  return { reportId, kind: found(await findRemovable(visit.services.db, reportId)).kind };
});

export const action = guardedAction(admin, (post) =>
  press(
    post,
    removeReported,
    ({ kind }) => redirectWithNotice(post, REPORTS_PATH, `The ${kind} was removed.`),
    { reportId: idParam(post, "id") },
  ),
);

export default function ConfirmRemoval(): ReactElement {
  const removal = useLoaderData<typeof loader>();
  return (
    <DialogPage title={removalTitle(removal)}>
      <RemoveReported {...removal} />
    </DialogPage>
  );
}
