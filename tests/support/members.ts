import { createMember, hashPassword, viewerById } from "~/features/accounts/index.server";
import type { NewMember } from "~/features/accounts/members.server";
import type { Services } from "~/platform/services.server";

export const PASSWORD = "a long enough password";

let passwordHash: Promise<string> | undefined;
let count = 0;

/** A verified, onboarded adult, unless `details` says otherwise. `age: undefined` is unknown. */
export async function addMember(
  services: Services,
  fullName: string,
  details: Partial<NewMember> = {},
) {
  const username = `${
    fullName
      .toLowerCase()
      .replace(/[^a-z]/g, "")
      .slice(0, 12) || "member"
  }${++count}`;
  const member = {
    email: `${username}@example.test`,
    fullName,
    username,
    age: 25,
    verified: true,
    onboarded: true,
    passwordHash: await (passwordHash ??= hashPassword(PASSWORD)),
    ...details,
  };
  return services.transact(async (tx) => viewerById(tx.db, await createMember(tx, member)));
}
