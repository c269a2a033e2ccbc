import { queueMail, sendsMail } from "~/platform/mail/mailer.server";
import { defineOperation, signedIn, type Caller } from "~/platform/operation.server";
import { isRefusal, refuse, type Refusal } from "~/platform/refusal.server";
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
    const { id, sessionId } = caller.viewer;
    const transact = await unlockWithPassword(caller, currentPassword, "currentPassword");
    if (isRefusal(transact)) return transact;

    const passwordHash = await hashPassword(newPassword);
    return transact((tx) => setPassword(tx, id, passwordHash, sessionId));
  },
});

/** With SMTP the address changes once its link is followed. Without, nobody could follow one. */
export const changeEmail = defineOperation({
  input: changeEmailSchema,
  access: signedIn,
  limit: CONFIRMATION_REQUESTS,
  async run(caller, { email, password }) {
    const { viewer } = caller;
    if (email === viewer.email)
      return refuse("invalid", "That is already your email address.", "email");

    const transact = await unlockWithPassword(caller, password, "password");
    if (isRefusal(transact)) return transact;

    return transact(async (tx) => {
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

/** For a change that needs the password but does not alter how the member signs in. */
export async function confirmPassword(
  caller: Caller<Viewer>,
  password: string,
  field: string,
): Promise<Refusal | undefined> {
  const outcome = await unlockWithPassword(caller, password, field);
  return isRefusal(outcome) ? outcome : undefined;
}

type ConfirmedTransact = <Outcome>(
  work: (tx: Transaction) => Promise<Outcome>,
) => Promise<Outcome | Refusal>;

/**
 * For a change that a borrowed phone must not be able to make. Make it with the `transact` that this
 * returns, which refuses if a reset has landed since the password was checked.
 */
async function unlockWithPassword(
  { services, viewer }: Caller<Viewer>,
  password: string,
  field: string,
): Promise<ConfirmedTransact | Refusal> {
  const limited = await services.limits.spend(PASSWORD_ATTEMPTS, viewer.email);
  if (limited) return limited;

  const wrong = refuse("invalid", "That is not your current password.", field);
  const checked = (await memberWithEmail(services.db, viewer.email))?.passwordHash;
  if (!(await checkPassword(checked, password))) return wrong;

  await services.limits.reset(PASSWORD_ATTEMPTS, viewer.email);
  return (work) =>
    services.transact(async (tx) => {
      const current = await memberWithEmail(tx.db, viewer.email);
      return current?.passwordHash === checked ? work(tx) : wrong;
    });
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
