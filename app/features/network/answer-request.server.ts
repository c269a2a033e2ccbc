import { findOtherMember } from "~/features/visibility/index.server";
import { memberSchema } from "~/features/visibility/schema";
import { defineOperation, signedIn } from "~/platform/operation.server";
import { isRefusal, refuse } from "~/platform/refusal.server";
import type { Transaction } from "~/platform/transaction.server";
import type { Viewer } from "~/platform/viewer.server";
import { areConnected } from "./filters.server";
import { refreshBoth, storeConnection, storeRequest } from "./ties.server";

export const acceptRequest = defineOperation({
  input: memberSchema,
  access: signedIn,
  run: ({ services, viewer }, { memberId }) =>
    services.transact(async (tx) => {
      const member = await findOtherMember(tx.db, viewer.id, memberId);
      if (isRefusal(member)) return member;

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
      const pair = { from: memberId, to: viewer.id };
      if (await storeRequest(tx, pair, false)) refreshBoth(tx, pair);
    }),
});

/** False when the sender has no request waiting. */
export async function acceptWaitingRequest(
  tx: Transaction,
  receiver: Viewer,
  senderId: number,
): Promise<boolean> {
  const pair = { from: senderId, to: receiver.id };
  if (!(await storeRequest(tx, pair, false))) return false;

  await storeConnection(tx, pair, true);
  refreshBoth(tx, pair);
  return true;
}
