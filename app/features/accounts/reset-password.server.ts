import { defineJob, enqueue } from "~/platform/jobs/job.server";
import { anyone, defineOperation } from "~/platform/operation.server";
import type { RateLimit } from "~/platform/rate-limits.server";
import { refuse } from "~/platform/refusal.server";
import type { Transaction } from "~/platform/transaction.server";
import { setPassword } from "./change-credentials.server";
import { setEmail } from "./confirm-email.server";
import { issueLink, redeemLink } from "./links.server";
import { PASSWORD_ATTEMPTS } from "./log-in.server";
import { memberWithEmail } from "./members.server";
import { hashPassword } from "./passwords.server";
import { DEAD_LINKS, forgotPasswordSchema, resetPasswordSchema } from "./schema";

const LINKS_FOR_ONE_ADDRESS: RateLimit = { name: "reset links", most: 5, seconds: 3600 };

/** Does the same for every address: only the job looks for an account. */
export const requestPasswordReset = defineOperation({
  input: forgotPasswordSchema,
  access: anyone,
  limit: { name: "reset requests", most: 30, seconds: 3600, byAddress: true },
  run: async ({ services }, { email }) =>
    (await services.limits.spend(LINKS_FOR_ONE_ADDRESS, email)) ??
    services.transact((tx) => enqueue(tx, mailResetLink, { email })),
});

export const mailResetLink = defineJob<{ email: string }>({
  name: "mail-reset-link",
  async run({ transact, mailer, config }, { email }) {
    const url = await transact(async (tx) => {
      const member = await memberWithEmail(tx.db, email);
      return member && issueLink(tx, "reset-password", { memberId: member.id, email });
    });
    if (!url) return;

    await mailer.send({
      to: email,
      subject: `Reset your ${config.SITE_NAME} password`,
      paragraphs: [
        "Follow this link to choose a new password. It works once, for an hour.",
        "If you did not ask for it, ignore this mail: your password has not changed.",
      ],
      action: { label: "Reset my password", url },
    });
  },
});

export const resetPassword = defineOperation({
  input: resetPasswordSchema,
  access: anyone,
  limit: { name: "password resets", most: 30, seconds: 900, byAddress: true },
  async run({ services }, { token, password }) {
    const passwordHash = await hashPassword(password);

    return services.transact(async (tx) => {
      const { member_id: memberId, email } = (await redeemLink(tx, "reset-password", token)) ?? {};
      if (!memberId || !email) return refuse("forbidden", DEAD_LINKS["reset-password"]);

      await unlinkGoogle(tx, memberId);
      await setPassword(tx, memberId, passwordHash);
      tx.afterCommit(() => void services.limits.reset(PASSWORD_ATTEMPTS, email));
      // Following the link shows that the address is theirs.
      return setEmail(tx, memberId, email, { verified: true });
    });
  },
});

/**
 * Whoever knew the old password could have changed the address and kept their own Google account
 * linked. The owner's, which has this address, joins again at its next sign-in.
 */
async function unlinkGoogle(tx: Transaction, memberId: number): Promise<void> {
  await tx.db
    .updateTable("members")
    .set({ google_id: null })
    .where("id", "=", memberId)
    .where("password_hash", "is not", null)
    .execute();
}
