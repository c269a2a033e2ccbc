import { defineOperation, signedIn } from "~/platform/operation.server";
import type { Refusal } from "~/platform/refusal.server";
import type { Transaction } from "~/platform/transaction.server";
import { POST_GONE } from "./access.server";
import { findOwnPost, type PostRow } from "./own-post.server";
import { advance, type SavedPost } from "./schedule.server";
import { publishSchema } from "./schema";

/** Sends out a post as it stands: at its chosen time or at once. */
export const publishDraft = defineOperation({
  input: publishSchema,
  access: signedIn,
  run: ({ services, viewer }, { postId, atOnce }) =>
    services.transact(async (tx) => {
      const post = await findOwnPost(tx.db, viewer.id, postId);
      if (!post) return POST_GONE;
      return releaseDraft(tx, atOnce ? { ...post, scheduled_at: null } : post);
    }),
});

export async function releaseDraft(tx: Transaction, post: PostRow): Promise<SavedPost | Refusal> {
  if (post.state === "published") return advance(tx, post);

  const change = { state: "scheduled", scheduled_at: post.scheduled_at } as const;
  await tx.db.updateTable("posts").set(change).where("id", "=", post.id).execute();
  return advance(tx, { ...post, ...change });
}
