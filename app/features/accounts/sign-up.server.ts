import { anyone, defineOperation } from "~/platform/operation.server";
import { refuse } from "~/platform/refusal.server";
import { askToConfirmEmail } from "./confirm-email.server";
import { createMember, memberWithEmail } from "./members.server";
import { hashPassword } from "./passwords.server";
import { signUpSchema } from "./schema";
import { startSession } from "./sessions.server";

export const signUp = defineOperation({
  input: signUpSchema,
  access: anyone,
  // Generous, because one mobile carrier's address stands for many phones.
  limit: { name: "sign-ups", most: 30, seconds: 3600, byAddress: true },
  async run({ services, userAgent }, { fullName, email, password }) {
    const passwordHash = await hashPassword(password);

    return services.transact(async (tx) => {
      if (await memberWithEmail(tx.db, email)) {
        return refuse(
          "conflict",
          "This email address already has an account. Log in, or reset its password.",
          "email",
        );
      }
      const memberId = await createMember(tx, { fullName, email, passwordHash });
      await askToConfirmEmail(tx, memberId, email);
      return startSession(tx, memberId, userAgent);
    });
  },
});
