import { z } from "zod";
import { anyone, defineOperation, signedIn } from "~/platform/operation.server";
import type { RateLimit } from "~/platform/rate-limits.server";
import { refuse } from "~/platform/refusal.server";
import { memberWithEmail } from "./members.server";
import { checkPassword } from "./passwords.server";
import { logInSchema } from "./schema";
import { endSessions, startSession } from "./sessions.server";

/** Counted for each email address, whether or not it has an account. A success clears it. */
export const PASSWORD_ATTEMPTS: RateLimit = { name: "password attempts", most: 10, seconds: 900 };

export const logIn = defineOperation({
  input: logInSchema,
  access: anyone,
  limit: { name: "logins", most: 100, seconds: 900, byAddress: true },
  async run({ services, userAgent }, { email, password }) {
    const limited = await services.limits.spend(PASSWORD_ATTEMPTS, email);
    if (limited) return limited;

    const wrong = refuse("invalid", "That email address and password do not match.");
    const member = await memberWithEmail(services.db, email);
    if (!(await checkPassword(member?.passwordHash, password)) || !member) return wrong;

    await services.limits.reset(PASSWORD_ATTEMPTS, email);
    return services.transact(async (tx) => {
      // A reset that landed while the password was being checked must still lock the old one out.
      const current = await memberWithEmail(tx.db, email);
      return current?.passwordHash === member.passwordHash
        ? startSession(tx, member.id, userAgent)
        : wrong;
    });
  },
});

export const logOut = defineOperation({
  input: z.object({}),
  access: signedIn,
  limit: { name: "logouts", most: 100, seconds: 60 },
  run: ({ services, viewer }) =>
    services.transact((tx) => endSessions(tx, { id: viewer.sessionId })),
});
