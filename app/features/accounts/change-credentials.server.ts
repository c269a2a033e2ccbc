import { queueMail, sendsMail } from "~/platform/mail/mailer.server";
import { defineOperation, signedIn, type Caller } from "~/platform/operation.server";
import { refuse, type Refusal } from "~/platform/refusal.server";
import type { Transaction } from "~/platform/transaction.server";
import type { Viewer } from "~/platform/viewer.server";
import {
  askToConfirmEmail,
  CONFIRMATION_REQUESTS,
  EMAIL_TAKEN,
  setEmail,
} from "./confirm-email.server";
import { revokeLinks } from "./links.server";
import { PASSWORD_ATTEMPTS } from "./log-in.server";
import { memberWithEmail } from "./members.server";
import { checkPassword, hashPassword } from "./passwords.server";
import { changeEmailSchema, changePasswordSchema } from "./schema";
import { endSessions } from "./sessions.server";

export const changePassword = defineOperation({
  input: changePasswordSchema,
  access: signedIn,
  async run(caller, { currentPassword, newPassword }) {
    const { services, viewer } = caller;
    const wrong = await confirmPassword(caller, currentPassword, "currentPassword");
    if (wrong) return wrong;

    const passwordHash = await hashPassword(newPassword);
    return services.transact((tx) => setPassword(tx, viewer.id, passwordHash, viewer.sessionId));
  },
});

/** With SMTP the address changes once its link is followed. Without, nobody could follow one. */
export const changeEmail = defineOperation({
  input: changeEmailSchema,
  access: signedIn,
  limit: CONFIRMATION_REQUESTS,
  async run(caller, { email, password }) {
    const { services, viewer } = caller;
    if (email === viewer.email)
      return refuse("invalid", "That is already your email address.", "email");

    const wrong = await confirmPassword(caller, password, "password");
    if (wrong) return wrong;

    return services.transact(async (tx) => {
      if (!sendsMail(tx.config)) {
        return (
          (await setEmail(tx, viewer.id, email, { verified: false })) ?? { email, changed: true }
        );
      }
      if (await memberWithEmail(tx.db, email)) return EMAIL_TAKEN;

      await revokeLinks(tx, viewer.id, "confirm-email");
      await askToConfirmEmail(tx, viewer.id, email);
      return { email, changed: false };
    });
  },
});

/** For a change that a borrowed phone must not be able to make. */
export async function confirmPassword(
  { services, viewer }: Caller<Viewer>,
  password: string,
  field: string,
): Promise<Refusal | undefined> {
  const limited = await services.limits.spend(PASSWORD_ATTEMPTS, viewer.email);
  if (limited) return limited;

  const member = await memberWithEmail(services.db, viewer.email);
  if (!(await checkPassword(member?.passwordHash, password)))
    return refuse("invalid", "That is not your current password.", field);

  await services.limits.reset(PASSWORD_ATTEMPTS, viewer.email);
  return undefined;
}

/** Whoever knew the old password loses their sessions and any link they asked for. */
export async function setPassword(
  tx: Transaction,
  memberId: number,
  passwordHash: string,
  keptSessionId?: number,
): Promise<void> {
  const { email } = await tx.db
    .updateTable("members")
    .set({ password_hash: passwordHash })
    .where("id", "=", memberId)
    .returning("email")
    .executeTakeFirstOrThrow();

  await endSessions(tx, { memberId, except: keptSessionId });
  await revokeLinks(tx, memberId);
  await queueMail(tx, {
    to: email,
    subject: `Your ${tx.config.SITE_NAME} password was changed`,
    paragraphs: [
      "Your password was changed, and your other devices were logged out.",
      "If that was not you, reset it now.",
    ],
    action: { label: "Reset my password", url: "/auth/forgot-password" },
  });
}
