import { z } from "zod";
import { emailField } from "~/common/fields";
import { excerpt, tidyLine } from "~/common/text";
import { anyone, defineOperation } from "~/platform/operation.server";
import { isRefusal, refuse, type Refusal } from "~/platform/refusal.server";
import type { Transaction } from "~/platform/transaction.server";
import { createMember } from "./members.server";
import { LONGEST_NAME } from "./schema";
import { startSession } from "./sessions.server";

/** Google's userinfo reply. */
const googleAccount = z.object({
  sub: z.string().min(1),
  email: emailField,
  email_verified: z.boolean().default(false),
  name: z.string().default(""),
});

export const signInWithGoogle = defineOperation({
  input: googleAccount,
  access: anyone,
  run: ({ services, userAgent }, account) =>
    services.transact(async (tx) => {
      const memberId = await memberFor(tx, account);
      return isRefusal(memberId) ? memberId : startSession(tx, memberId, userAgent);
    }),
});

async function memberFor(
  tx: Transaction,
  account: z.output<typeof googleAccount>,
): Promise<number | Refusal> {
  const members = tx.db.selectFrom("members").select(["id", "email_verified_at", "google_id"]);

  const linked = await members.where("google_id", "=", account.sub).executeTakeFirst();
  if (linked) return linked.id;

  if (!account.email_verified) {
    return refuse(
      "forbidden",
      "Google has not verified that account's email address, so it cannot be used here.",
    );
  }

  const existing = await members.where("email", "=", account.email).executeTakeFirst();
  if (!existing) {
    const fullName = excerpt(tidyLine(account.name), LONGEST_NAME) || "New member";
    return createMember(tx, {
      email: account.email,
      fullName,
      googleId: account.sub,
      verified: true,
    });
  }

  // Anyone can sign up with an address. Joining such an account would hand it to whoever did.
  if (existing.email_verified_at === null) {
    return refuse(
      "conflict",
      "An account here uses that address but has not confirmed it. Log in with its password and confirm the address, or reset the password.",
    );
  }
  if (existing.google_id !== null) {
    return refuse(
      "conflict",
      "The account with that address is linked to a different Google account.",
    );
  }

  await tx.db
    .updateTable("members")
    .set({ google_id: account.sub })
    .where("id", "=", existing.id)
    .execute();
  return existing.id;
}
