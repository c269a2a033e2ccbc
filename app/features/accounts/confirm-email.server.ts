import { z } from "zod";
import { defineJob, enqueue } from "~/platform/jobs/job.server";
import { queueMail } from "~/platform/mail/mailer.server";
import { anyone, defineOperation, signedIn } from "~/platform/operation.server";
import type { RateLimit } from "~/platform/rate-limits.server";
import { refuse, type Refusal } from "~/platform/refusal.server";
import type { Transaction } from "~/platform/transaction.server";
import { hasLink, issueLink, redeemLink, revokeLinks } from "./links.server";
import { memberWithEmail } from "./members.server";
import { DEAD_LINKS, linkSchema } from "./schema";

export const CONFIRMATION_REQUESTS: RateLimit = {
  name: "address confirmations",
  most: 10,
  seconds: 3600,
};

/** The job makes the link, so that its token is never stored, not even in the queue. */
export const mailConfirmationLink = defineJob<{ memberId: number; email: string }>({
  name: "mail-confirmation-link",
  async run({ transact, mailer, config }, recipient) {
    const url = await transact(async (tx) =>
      (await hasLink(tx, "confirm-email", recipient))
        ? issueLink(tx, "confirm-email", recipient)
        : null,
    );
    if (!url) return;

    await mailer.send({
      to: recipient.email,
      subject: `Confirm your email address for ${config.SITE_NAME}`,
      paragraphs: [
        `Confirm that this address is yours to use it on ${config.SITE_NAME}. The link works for two days.`,
        "If you did not ask for this, ignore this mail.",
      ],
      action: { label: "Confirm my address", url },
    });
  },
});

export async function askToConfirmEmail(
  tx: Transaction,
  memberId: number,
  email: string,
): Promise<void> {
  // Nobody gets this link. It records the request, so that revoking links also stops a waiting job.
  await issueLink(tx, "confirm-email", { memberId, email });
  await enqueue(tx, mailConfirmationLink, { memberId, email }, { key: `${memberId}:${email}` });
}

export const resendConfirmation = defineOperation({
  input: z.object({}),
  access: signedIn,
  limit: CONFIRMATION_REQUESTS,
  run: ({ services, viewer }) =>
    services.transact((tx) => askToConfirmEmail(tx, viewer.id, viewer.email)),
});

export const confirmEmail = defineOperation({
  input: linkSchema,
  access: anyone,
  run: ({ services }, { token }) =>
    services.transact(async (tx) => {
      const link = await redeemLink(tx, "confirm-email", token);
      if (!link?.member_id || !link.email) return refuse("forbidden", DEAD_LINKS["confirm-email"]);
      return setEmail(tx, link.member_id, link.email, { verified: true });
    }),
});

export const EMAIL_TAKEN = refuse("conflict", "Another account uses this email address.", "email");

/** On a change, links sent to the old address stop working, and that address is told. */
export async function setEmail(
  tx: Transaction,
  memberId: number,
  email: string,
  { verified }: { verified: boolean },
): Promise<Refusal | undefined> {
  const holder = await memberWithEmail(tx.db, email);
  if (holder && holder.id !== memberId) return EMAIL_TAKEN;

  if (!holder) {
    const old = await tx.db
      .selectFrom("members")
      .select("email")
      .where("id", "=", memberId)
      .executeTakeFirstOrThrow();
    await revokeLinks(tx, memberId);
    await queueMail(tx, {
      to: old.email,
      subject: `Your ${tx.config.SITE_NAME} email address was changed`,
      paragraphs: [
        `Your account now uses ${email}.`,
        "If that was not you, contact the people who run the site at once.",
      ],
    });
  }

  await tx.db
    .updateTable("members")
    .set({ email, email_verified_at: verified ? tx.now : null })
    .where("id", "=", memberId)
    .execute();
  return undefined;
}
