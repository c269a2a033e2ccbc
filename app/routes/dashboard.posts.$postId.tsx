import { redirect } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { addComment } from "~/features/posts/add-comment.server";
import { postCard } from "~/features/posts/cards.server";
import { conversationOn } from "~/features/posts/comments.server";
import { Comments, type CommentsData } from "~/features/posts/components/comments";
import { PostList } from "~/features/posts/components/post-list";
import { deleteComment } from "~/features/posts/delete-comment.server";
import { FEED_PATH, postPath, previewPath, threadPath } from "~/features/posts/paths";
import { byIntent, memberAction } from "~/http/action.server";
import { found, idParam, memberLoader } from "~/http/loader.server";
import { backPath, redirectWithNotice } from "~/http/responses.server";
import { press, submit } from "~/http/submit.server";
import { randomToken } from "~/platform/tokens.server";
import type { PageHandle } from "~/ui/document-title";
import { PageHeader } from "~/ui/page-header";

export const handle: PageHandle<CommentsData> = { title: ({ post }) => `Post by ${post.name}` };

export const loader = memberLoader(async (visit) => {
  const { services, viewer, url } = visit;
  const post = found(await postCard(services.db, viewer.id, idParam(visit, "postId")));
  if (!post.at) throw redirect(previewPath(post.id));

  const conversation = await conversationOn(services.db, { viewerId: viewer.id, url }, post.id);
  return { post, ...conversation, submissionKey: randomToken(12) };
});

export const action = memberAction(
  byIntent({
    comment(post) {
      const postId = idParam(post, "postId");
      return submit(
        post,
        addComment,
        ({ id, threadId }) => {
          const path = threadId ? threadPath(postId, threadId) : postPath(postId);
          return redirect(`${path}#${id ? `comment-${id}` : "comments"}`);
        },
        { postId },
      );
    },
    "delete-comment": (post) =>
      press(post, deleteComment, ({ postId }) =>
        redirectWithNotice(post, backPath(post, postPath(postId)), "Comment deleted."),
      ),
  }),
);

export default function Post(): ReactElement {
  const data = useLoaderData<typeof loader>();

  return (
    <div className="page gap-4">
      <PageHeader title="Post" back={{ href: FEED_PATH, label: "Back to the feed" }} />
      <PostList posts={[data.post]} whole />
      <Comments data={data} />
    </div>
  );
}
