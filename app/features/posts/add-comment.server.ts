import type { Db } from "~db/database";
import { notify } from "~/features/notifications/index.server";
import { visibleTo } from "~/features/visibility/index.server";
import { defineOperation, signedIn } from "~/platform/operation.server";
import { refuse } from "~/platform/refusal.server";
import type { Transaction } from "~/platform/transaction.server";
import { findVisiblePost, POST_GONE } from "./access.server";
import { count } from "./counters.server";
import { fingerprint } from "./fingerprint.server";
import { readText, refuseExcessLinks } from "./read-text.server";
import { addCommentSchema } from "./schema";

type Reason = "comment" | "mention" | "reply";

export const addComment = defineOperation({
  input: addCommentSchema,
  access: signedIn,
  limit: { name: "comments", most: 120, seconds: 600 },
  run: ({ services, viewer }, input) =>
    services.transact(async (tx) => {
      const { postId, parentId, body } = input;
      const post = await findVisiblePost(tx.db, viewer.id, postId);
      if (!post) return POST_GONE;

      const answered = parentId ? await findAnswered(tx.db, viewer.id, postId, parentId) : null;
      if (answered === undefined) return refuse("not-found", "That comment has been removed.");

      const text = await readText(tx.db, viewer.id, body);
      const refusal = refuseExcessLinks(text);
      if (refusal) return refusal;

      const threadId = answered && (answered.threadId ?? answered.id);
      const added = await tx.db
        .insertInto("post_comments")
        .values({
          post_id: postId,
          author_id: viewer.id,
          parent_id: threadId,
          submission_key: fingerprint(input),
          body,
          segments: text.segments,
          created_at: tx.now,
        })
        .onConflict((conflict) => conflict.doNothing())
        .returning("id")
        .executeTakeFirst();
      if (!added) return { id: null, threadId };

      // Each member hears once, for the last of these reasons that applies to them.
      const reasons = new Map<number, Reason>([[post.authorId, "comment"]]);
      for (const memberId of text.mentionedIds) reasons.set(memberId, "mention");
      if (answered) reasons.set(answered.authorId, "reply");

      await count(tx, postId, "comments", 1);
      await tell(tx, reasons, { actorId: viewer.id, postId, commentId: added.id, content: body });
      return { id: added.id, threadId };
    }),
});

function findAnswered(
  db: Db,
  viewerId: number,
  postId: number,
  commentId: number,
): Promise<{ id: number; authorId: number; threadId: number | null } | undefined> {
  return db
    .selectFrom("post_comments")
    .select(["id", "author_id as authorId", "parent_id as threadId"])
    .where("id", "=", commentId)
    .where("post_id", "=", postId)
    .where(visibleTo(viewerId, "author_id"))
    .executeTakeFirst();
}

async function tell(
  tx: Transaction,
  reasons: Map<number, Reason>,
  comment: { actorId: number; postId: number; commentId: number; content: string },
): Promise<void> {
  for (const [to, subtype] of reasons) {
    if (await findVisiblePost(tx.db, to, comment.postId)) {
      await notify(tx, { type: "post_interaction", subtype, to, ...comment });
    }
  }
}
