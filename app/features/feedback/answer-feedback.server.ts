import { admin } from "~/features/accounts/index.server";
import { notify } from "~/features/notifications/index.server";
import { defineOperation } from "~/platform/operation.server";
import { refuse } from "~/platform/refusal.server";
import { FEEDBACK_PATH } from "./paths";
import { feedbackIdSchema, replySchema } from "./schema";

/** Replying again replaces the earlier reply. */
export const replyToFeedback = defineOperation({
  input: replySchema,
  access: admin,
  run: ({ services }, { feedbackId, reply }) =>
    services.transact(async (tx) => {
      const feedback = await tx.db
        .selectFrom("feedback")
        .select(["member_id as memberId", "reply"])
        .where("id", "=", feedbackId)
        .executeTakeFirst();
      if (!feedback) return refuse("not-found", "That feedback no longer exists.");
      if (feedback.reply === reply) return;

      await tx.db
        .updateTable("feedback")
        .set({ reply, replied_at: tx.now, state: "handled" })
        .where("id", "=", feedbackId)
        .execute();
      await notify(tx, {
        type: "status_update",
        to: feedback.memberId,
        message: "An admin replied to your feedback",
        content: reply,
        targetUrl: `${FEEDBACK_PATH}#feedback-${feedbackId}`,
        key: `feedback:${feedbackId}`,
      });
    }),
});

export const markFeedbackRead = defineOperation({
  input: feedbackIdSchema,
  access: admin,
  async run({ services }, { feedbackId }) {
    await services.transact(({ db }) =>
      db.updateTable("feedback").set({ state: "handled" }).where("id", "=", feedbackId).execute(),
    );
  },
});
