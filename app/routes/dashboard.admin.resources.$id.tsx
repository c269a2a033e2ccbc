import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { admin } from "~/features/accounts/index.server";
import { GuideEditor, type GuideEditorProps } from "~/features/resources/components/guide-editor";
import { editableGuide, guideCategories, saveGuide } from "~/features/resources/index.server";
import { guidePath } from "~/features/resources/paths";
import { guardedAction } from "~/http/action.server";
import { found, guardedLoader, idParam } from "~/http/loader.server";
import { redirectWithNotice } from "~/http/responses.server";
import { submit } from "~/http/submit.server";
import type { Visit } from "~/http/visit.server";
import { randomToken } from "~/platform/tokens.server";
import type { PageHandle } from "~/ui/document-title";

export const handle: PageHandle<GuideEditorProps> = {
  title: ({ guide }) => (guide ? "Edit guide" : "New guide"),
};

function guideIdOf(visit: Visit): number | undefined {
  return visit.params.id === "new" ? undefined : idParam(visit, "id");
}

export const loader = guardedLoader(admin, async (visit): Promise<GuideEditorProps> => {
  const { db } = visit.services;
  const id = guideIdOf(visit);
  return {
    guide: id ? found(await editableGuide(db, id)) : null,
    categories: await guideCategories(db),
    submissionKey: randomToken(12),
  };
});

export const action = guardedAction(admin, (post) =>
  submit(
    post,
    saveGuide,
    ({ id, isPublished }) =>
      redirectWithNotice(
        post,
        guidePath(id),
        isPublished ? "The guide is published." : "The draft is saved.",
      ),
    { guideId: guideIdOf(post) },
  ),
);

export default function EditGuide(): ReactElement {
  return <GuideEditor {...useLoaderData<typeof loader>()} />;
}
