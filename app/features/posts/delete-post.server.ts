import { withdrawNotification } from "~/features/notifications/index.server";
import { deleteMedia } from "~/platform/media/library.server";
import { defineOperation, signedIn } from "~/platform/operation.server";
import type { Transaction } from "~/platform/transaction.server";
import { POST_GONE } from "./access.server";
import { postRemoved } from "./occurrences.server";
import { findOwnPost, photoIdsOf, type PostRow } from "./own-post.server";
import { noticeKey } from "./schedule.server";
import { postIdSchema } from "./schema";

export const deletePost = defineOperation({
  input: postIdSchema,
  access: signedIn,
  run: ({ services, viewer }, { postId }) =>
    services.transact(async (tx) => {
      const post = await findOwnPost(tx.db, viewer.id, postId);
      if (!post) return POST_GONE;

      await removePost(tx, post);
      return { wasPublished: post.state === "published" };
    }),
});

export async function removePost(tx: Transaction, post: PostRow): Promise<void> {
  const { id: postId, author_id: authorId, video_id: videoId } = post;
  if (post.state === "published") await tx.announce(postRemoved, { postId, authorId });

  await withdrawNotification(tx, { postId });
  await withdrawNotification(tx, { key: noticeKey(postId) });
  await deleteMedia(tx, videoId ? [videoId] : await photoIdsOf(tx.db, postId));
  await tx.db.deleteFrom("posts").where("id", "=", postId).execute();
}
