import { withdrawNotification } from "~/features/notifications/index.server";
import { defineOperation, signedIn } from "~/platform/operation.server";
import { refuse } from "~/platform/refusal.server";
import type { Transaction } from "~/platform/transaction.server";
import { count } from "./counters.server";
import { commentIdSchema } from "./schema";

/** Open to the comment's writer and to the post's author. */
export const deleteComment = defineOperation({
  input: commentIdSchema,
  access: signedIn,
  run: ({ services, viewer }, { commentId }) =>
    services.transact(async (tx) => {
      const comment = await tx.db
        .selectFrom("post_comments")
        .innerJoin("posts", "posts.id", "post_comments.post_id")
        .select(["post_id as postId", "parent_id as threadId"])
        .where("post_comments.id", "=", commentId)
        .where((row) =>
          row("post_comments.author_id", "=", viewer.id).or("posts.author_id", "=", viewer.id),
        )
        .executeTakeFirst();
      if (!comment)
        return refuse("not-found", "That comment has been removed, or is not yours to delete.");

      await removeComment(tx, commentId);
      return comment;
    }),
});

/** Its replies go with it. */
export async function removeComment(tx: Transaction, commentId: number): Promise<void> {
  const going = await tx.db
    .selectFrom("post_comments")
    .select(["id", "post_id as postId"])
    .where((row) => row("id", "=", commentId).or("parent_id", "=", commentId))
    .execute();

  await tx.db.deleteFrom("post_comments").where("id", "=", commentId).execute();
  for (const { id, postId } of going) {
    await count(tx, postId, "comments", -1);
    await withdrawNotification(tx, { postId, commentId: id });
  }
}
