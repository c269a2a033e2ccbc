import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { postCard } from "~/features/posts/cards.server";
import { PostSheet, SHEET_TITLES, type SheetName } from "~/features/posts/components/post-sheet";
import { deletePost } from "~/features/posts/delete-post.server";
import { DRAFTS_PATH, FEED_PATH, postPath } from "~/features/posts/paths";
import { memberAction } from "~/http/action.server";
import { found, idParam, memberLoader } from "~/http/loader.server";
import { notFound, redirectWithNotice } from "~/http/responses.server";
import { press } from "~/http/submit.server";
import { DialogPage } from "~/ui/dialog";
import type { PageHandle } from "~/ui/document-title";

export const handle: PageHandle<{ name: SheetName }> = { title: ({ name }) => SHEET_TITLES[name] };

export const loader = memberLoader(async (visit) => {
  const { services, viewer, params } = visit;
  const name = params.sheet as SheetName;
  const post = found(await postCard(services.db, viewer.id, idParam(visit, "postId")));

  const isOffered =
    name === "delete" ? post.authorId === viewer.id : Object.hasOwn(SHEET_TITLES, name);
  if (!isOffered) throw notFound();
  return { name, post, origin: services.config.APP_URL };
});

export const action = memberAction((post) => {
  if (post.params.sheet !== "delete") throw notFound();

  return press(
    post,
    deletePost,
    ({ wasPublished }) =>
      redirectWithNotice(post, wasPublished ? FEED_PATH : DRAFTS_PATH, "Post deleted."),
    { postId: idParam(post, "postId") },
  );
});

export default function Sheet(): ReactElement {
  const sheet = useLoaderData<typeof loader>();

  return (
    <DialogPage title={SHEET_TITLES[sheet.name]}>
      <PostSheet {...sheet} />
      {sheet.name !== "delete" && (
        <a href={postPath(sheet.post.id)} className="button mt-4">
          Back to the post
        </a>
      )}
    </DialogPage>
  );
}
