import { notify, withdrawNotification } from "~/features/notifications/index.server";
import { withOtherMember } from "~/features/visibility/index.server";
import { memberSchema } from "~/features/visibility/schema";
import { defineOccurrence } from "~/platform/feature.server";
import { defineOperation, signedIn } from "~/platform/operation.server";
import { refuse } from "~/platform/refusal.server";
import type { Transaction } from "~/platform/transaction.server";
import type { Viewer } from "~/platform/viewer.server";
import { areConnected } from "./ties-filter.server";
import { refreshBoth, storeConnection, storeRequest, type Pair } from "./ties.server";

export const membersConnected = defineOccurrence<{ oneId: number; otherId: number }>(
  "members-connected",
);

export const acceptRequest = defineOperation({
  input: memberSchema,
  access: signedIn,
  run: ({ services, viewer }, { memberId }) =>
    withOtherMember({ services, viewer }, memberId, async (tx, member) => {
      const connected =
        (await acceptWaitingRequest(tx, viewer, memberId)) ||
        (await areConnected(tx.db, viewer.id, memberId));
      return connected ? member : refuse("conflict", "That request is no longer waiting.");
    }),
});

export const rejectRequest = defineOperation({
  input: memberSchema,
  access: signedIn,
  run: ({ services, viewer }, { memberId }) =>
    services.transact(async (tx) => {
      if (await closeRequest(tx, { from: memberId, to: viewer.id })) {
        await notify(tx, { type: "connection_rejected", to: memberId, actorId: viewer.id });
      }
    }),
});

/** False when the sender has no request waiting. */
export async function acceptWaitingRequest(
  tx: Transaction,
  receiver: Viewer,
  senderId: number,
): Promise<boolean> {
  const pair = { from: senderId, to: receiver.id };
  if (!(await closeRequest(tx, pair))) return false;

  await storeConnection(tx, pair, true);
  await notify(tx, { type: "connection_accepted", to: senderId, actorId: receiver.id });
  await tx.announce(membersConnected, { oneId: senderId, otherId: receiver.id });
  return true;
}

/** However a request ends, its notification goes with it. False when there was none. */
export async function closeRequest(tx: Transaction, pair: Pair): Promise<boolean> {
  if (!(await storeRequest(tx, pair, false))) return false;

  await withdrawNotification(tx, { type: "friend_request", to: pair.to, actorId: pair.from });
  refreshBoth(tx, pair);
  return true;
}
