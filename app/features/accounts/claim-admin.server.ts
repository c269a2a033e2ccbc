import { defineOperation, signedIn } from "~/platform/operation.server";
import { refuse } from "~/platform/refusal.server";
import type { Services } from "~/platform/services.server";
import { issueLink, redeemLink, revokeLinks } from "./links.server";
import { DEAD_LINKS, linkSchema } from "./schema";

/** While the site has no admin, replaces the set-up link and returns its path. */
export function issueAdminLink(services: Services): Promise<string | null> {
  return services.transact(async (tx) => {
    await revokeLinks(tx, null, "claim-admin");
    const existing = await tx.db
      .selectFrom("members")
      .select("id")
      .where("role", "=", "admin")
      .executeTakeFirst();
    return existing ? null : issueLink(tx, "claim-admin");
  });
}

export const claimAdmin = defineOperation({
  input: linkSchema,
  access: signedIn,
  run: ({ services, viewer }, { token }) =>
    services.transact(async (tx) => {
      if (!(await redeemLink(tx, "claim-admin", token)))
        return refuse("forbidden", DEAD_LINKS["claim-admin"]);
      await tx.db
        .updateTable("members")
        .set({ role: "admin" })
        .where("id", "=", viewer.id)
        .execute();
      return undefined;
    }),
});
