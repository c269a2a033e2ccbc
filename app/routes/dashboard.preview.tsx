import { redirect } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { PostPreview } from "~/features/posts/components/post-preview";
import { editablePost, newestUnpublishedId } from "~/features/posts/drafts.server";
import { CREATE_PATH, DRAFTS_PATH, postPath } from "~/features/posts/paths";
import { publishDraft } from "~/features/posts/publish-draft.server";
import { savedNotice } from "~/features/posts/saved-notice";
import { memberAction } from "~/http/action.server";
import { found, idParam, memberLoader } from "~/http/loader.server";
import { redirectWithNotice } from "~/http/responses.server";
import { press } from "~/http/submit.server";
import type { PageHandle } from "~/ui/document-title";
import { EmptyState } from "~/ui/empty-state";
import { PageHeader } from "~/ui/page-header";

export const handle: PageHandle = { title: "Preview" };

const postIdIn = (url: URL): number =>
  idParam({ params: Object.fromEntries(url.searchParams) }, "post");

export const loader = memberLoader(async ({ services: { db }, viewer, url }) => {
  const postId = url.searchParams.has("post")
    ? postIdIn(url)
    : await newestUnpublishedId(db, viewer.id);
  if (!postId) return { post: null };

  const post = found(await editablePost(db, viewer, postId));
  if (post.card.at) throw redirect(postPath(postId));
  return { post };
});

export const action = memberAction((post) =>
  press(
    post,
    publishDraft,
    (saved) => redirectWithNotice(post, ...savedNotice(saved, post.viewer.timeZone)),
    {
      postId: postIdIn(post.url),
    },
  ),
);

export default function Preview(): ReactElement {
  const { post } = useLoaderData<typeof loader>();

  return (
    <div className="page">
      <PageHeader title="Preview" back={{ href: DRAFTS_PATH, label: "Back to drafts" }} />
      {post ? (
        <PostPreview post={post} />
      ) : (
        <EmptyState
          icon="eye"
          title="Nothing to preview"
          action={{ href: CREATE_PATH, label: "Create a post" }}
        >
          Write a post and press Preview to see it as others will.
        </EmptyState>
      )}
    </div>
  );
}
