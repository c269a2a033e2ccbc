import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { admin } from "~/features/accounts/index.server";
import { DELETE_GUIDE_TITLE, DeleteGuide } from "~/features/resources/components/delete-guide";
import { deleteGuide, editableGuide } from "~/features/resources/index.server";
import { MANAGE_GUIDES_PATH } from "~/features/resources/paths";
import { guardedAction } from "~/http/action.server";
import { found, guardedLoader, idParam } from "~/http/loader.server";
import { redirectWithNotice } from "~/http/responses.server";
import { press } from "~/http/submit.server";
import { DialogPage } from "~/ui/dialog";
import type { PageHandle } from "~/ui/document-title";

export const handle: PageHandle = { title: DELETE_GUIDE_TITLE };

export const loader = guardedLoader(admin, async (visit) => {
  const { id, title } = found(await editableGuide(visit.services.db, idParam(visit, "id")));
  return { id, title };
});

export const action = guardedAction(admin, (post) =>
  press(
    post,
    deleteGuide,
    () => redirectWithNotice(post, MANAGE_GUIDES_PATH, "The guide was deleted."),
    {
      guideId: idParam(post, "id"),
    },
  ),
);

export default function ConfirmDeleteGuide(): ReactElement {
  return (
    <DialogPage title={DELETE_GUIDE_TITLE}>
      <DeleteGuide {...useLoaderData<typeof loader>()} />
    </DialogPage>
  );
}
