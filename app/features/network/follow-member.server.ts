import { notify, withdrawNotification } from "~/features/notifications/index.server";
import { withOtherMember } from "~/features/visibility/index.server";
import { memberSchema } from "~/features/visibility/schema";
import { defineOperation, signedIn } from "~/platform/operation.server";
import { storeFollow } from "./ties.server";

export const followMember = defineOperation({
  input: memberSchema,
  access: signedIn,
  limit: { name: "follows", most: 300, seconds: 3600 },
  run: ({ services, viewer }, { memberId }) =>
    withOtherMember({ services, viewer }, memberId, async (tx, member) => {
      if (await storeFollow(tx, { from: viewer.id, to: memberId }, true)) {
        await notify(tx, { type: "follow", to: memberId, actorId: viewer.id });
      }
      return member;
    }),
});

export const unfollowMember = defineOperation({
  input: memberSchema,
  access: signedIn,
  run: ({ services, viewer }, { memberId }) =>
    services.transact(async (tx) => {
      await storeFollow(tx, { from: viewer.id, to: memberId }, false);
      await withdrawNotification(tx, { type: "follow", to: memberId, actorId: viewer.id });
    }),
});
