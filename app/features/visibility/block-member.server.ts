import { defineOperation, signedIn } from "~/platform/operation.server";
import { isRefusal } from "~/platform/refusal.server";
import { memberBlocked } from "./filter.server";
import { findOtherMember } from "./other-member.server";
import { memberSchema } from "./schema";

export const blockMember = defineOperation({
  input: memberSchema,
  access: signedIn,
  run: ({ services, viewer }, { memberId }) =>
    services.transact(async (tx) => {
      const member = await findOtherMember(tx.db, viewer.id, memberId, { evenIfBlocked: true });
      if (isRefusal(member)) return member;

      const added = await tx.db
        .insertInto("blocks")
        .values({ blocker_id: viewer.id, blocked_id: memberId, created_at: tx.now })
        .onConflict((conflict) => conflict.doNothing())
        .returning("blocked_id")
        .executeTakeFirst();
      if (added) await tx.announce(memberBlocked, { blockerId: viewer.id, blockedId: memberId });
      return member;
    }),
});

export const unblockMember = defineOperation({
  input: memberSchema,
  access: signedIn,
  run: ({ services, viewer }, { memberId }) =>
    services.transact(async ({ db }) => {
      await db
        .deleteFrom("blocks")
        .where("blocker_id", "=", viewer.id)
        .where("blocked_id", "=", memberId)
        .execute();
    }),
});
