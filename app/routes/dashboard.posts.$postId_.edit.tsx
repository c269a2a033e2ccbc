import { redirect } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { Composer } from "~/features/posts/components/composer";
import { editablePost } from "~/features/posts/drafts.server";
import { editPost } from "~/features/posts/edit-post.server";
import { DRAFTS_PATH, postPath, previewPath } from "~/features/posts/paths";
import { savedNotice } from "~/features/posts/saved-notice";
import { POST_UPLOAD_RULES } from "~/features/posts/uploads";
import { memberAction } from "~/http/action.server";
import { found, idParam, memberLoader } from "~/http/loader.server";
import { redirectWithNotice } from "~/http/responses.server";
import { submit } from "~/http/submit.server";
import type { PageHandle } from "~/ui/document-title";
import { PageHeader } from "~/ui/page-header";

export const handle: PageHandle = { title: "Edit post" };

export const loader = memberLoader(async (visit) => ({
  post: found(await editablePost(visit.services.db, visit.viewer, idParam(visit, "postId"))),
  isAgeKnown: visit.viewer.adultAt !== null,
}));

export const action = memberAction(
  (post) =>
    submit(
      post,
      editPost,
      (saved) => {
        if (saved.wasPublished)
          return redirectWithNotice(post, postPath(saved.id), "Changes saved.");
        if (post.form.get("step") === "preview") return redirect(previewPath(saved.id));
        return redirectWithNotice(post, ...savedNotice(saved, post.viewer.timeZone));
      },
      { postId: idParam(post, "postId") },
    ),
  POST_UPLOAD_RULES,
);

export default function EditPost(): ReactElement {
  const { post, isAgeKnown } = useLoaderData<typeof loader>();
  const { id, at } = post.card;
  const back = at
    ? { href: postPath(id), label: "Back to the post" }
    : { href: DRAFTS_PATH, label: "Back to drafts" };

  return (
    <div className="page">
      <PageHeader title="Edit post" back={back} />
      <Composer key={id} post={post} isAgeKnown={isAgeKnown} />
    </div>
  );
}
