import { defineOperation, signedIn } from "~/platform/operation.server";
import { withOtherMember } from "./other-member.server";
import { memberSchema } from "./schema";

export const muteMember = defineOperation({
  input: memberSchema,
  access: signedIn,
  run: ({ services, viewer }, { memberId }) =>
    withOtherMember({ services, viewer }, memberId, async (tx, member) => {
      await tx.db
        .insertInto("mutes")
        .values({ muter_id: viewer.id, muted_id: memberId, created_at: tx.now })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      return member;
    }),
});

export const unmuteMember = defineOperation({
  input: memberSchema,
  access: signedIn,
  run: ({ services, viewer }, { memberId }) =>
    services.transact(async ({ db }) => {
      await db
        .deleteFrom("mutes")
        .where("muter_id", "=", viewer.id)
        .where("muted_id", "=", memberId)
        .execute();
    }),
});
