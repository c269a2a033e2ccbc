import { notify } from "~/features/notifications/index.server";
import { defineOperation, signedIn } from "~/platform/operation.server";
import { refuse } from "~/platform/refusal.server";
import { hashToken } from "~/platform/tokens.server";
import type { Transaction } from "~/platform/transaction.server";
import { INBOX_PATH } from "./paths";
import { feedbackSchema } from "./schema";

export const sendFeedback = defineOperation({
  input: feedbackSchema,
  access: signedIn,
  limit: { name: "feedback messages", most: 10, seconds: 3600 },
  run: ({ services, viewer }, { submissionKey, kind, message }) =>
    services
      .transact(async (tx) => {
        const { id } = await tx.db
          .insertInto("feedback")
          .values({
            member_id: viewer.id,
            // Going back and writing something else reuses the form's key, and is no repeat.
            submission_key: hashToken(submissionKey + message),
            kind,
            message,
            created_at: tx.now,
            state: "waiting",
          })
          .onConflict((conflict) =>
            conflict.columns(["member_id", "submission_key"]).doUpdateSet({ kind }),
          )
          .returning("id")
          .executeTakeFirstOrThrow();
        await tellAdmins(tx, viewer.id);
        return { id };
      })
      .catch((err) => {
        services.log.error({ err }, "feedback not stored");
        return refuse("unavailable", "Feedback submission failed. Please try again later.");
      }),
});

/** One notification each, however much is waiting. It quotes nothing, so it outlives no account. */
async function tellAdmins(tx: Transaction, senderId: number): Promise<void> {
  const admins = await tx.db
    .selectFrom("members")
    .select("id")
    .where("role", "=", "admin")
    .where("id", "!=", senderId)
    .execute();

  for (const { id } of admins) {
    await notify(tx, {
      type: "status_update",
      to: id,
      message: "A member has sent new feedback",
      targetUrl: INBOX_PATH,
      key: "new-feedback",
    });
  }
}
