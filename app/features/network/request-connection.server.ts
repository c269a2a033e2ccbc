import { notify } from "~/features/notifications/index.server";
import { withOtherMember } from "~/features/visibility/index.server";
import { memberSchema } from "~/features/visibility/schema";
import { defineOperation, signedIn } from "~/platform/operation.server";
import { acceptWaitingRequest, closeRequest } from "./answer-request.server";
import { areConnected } from "./ties-filter.server";
import { stopRecommending, storeRequest } from "./ties.server";

/** Asking someone who has already asked you is a yes to them. */
export const requestConnection = defineOperation({
  input: memberSchema,
  access: signedIn,
  limit: { name: "connection requests", most: 100, seconds: 3600 },
  run: ({ services, viewer }, { memberId }) =>
    withOtherMember({ services, viewer }, memberId, async (tx, member) => {
      const connected =
        (await acceptWaitingRequest(tx, viewer, memberId)) ||
        (await areConnected(tx.db, viewer.id, memberId));

      const pair = { from: viewer.id, to: memberId };
      if (!connected && (await storeRequest(tx, pair, true))) {
        await notify(tx, { type: "friend_request", to: memberId, actorId: viewer.id });
        stopRecommending(tx, pair);
      }
      return { ...member, connected };
    }),
});

export const cancelRequest = defineOperation({
  input: memberSchema,
  access: signedIn,
  run: ({ services, viewer }, { memberId }) =>
    services.transact(async (tx) => {
      await closeRequest(tx, { from: viewer.id, to: memberId });
    }),
});
