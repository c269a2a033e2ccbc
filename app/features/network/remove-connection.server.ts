import { memberSchema } from "~/features/visibility/schema";
import { defineOperation, signedIn } from "~/platform/operation.server";
import type { Transaction } from "~/platform/transaction.server";
import {
  bothWays,
  refreshBoth,
  stopRecommending,
  storeConnection,
  storeFollow,
  storeRequest,
} from "./ties.server";
import { areConnected } from "./ties-filter.server";

export const removeConnection = defineOperation({
  input: memberSchema,
  access: signedIn,
  run: ({ services, viewer }, { memberId }) =>
    services.transact(async (tx) => {
      if (!(await areConnected(tx.db, viewer.id, memberId))) return;

      const pair = { from: viewer.id, to: memberId };
      await storeConnection(tx, pair, false);
      refreshBoth(tx, pair);
    }),
});

export async function cutTies(
  tx: Transaction,
  { blockerId, blockedId }: { blockerId: number; blockedId: number },
): Promise<void> {
  const pair = { from: blockerId, to: blockedId };
  await storeConnection(tx, pair, false);
  for (const side of bothWays(pair)) {
    await storeFollow(tx, side, false);
    await storeRequest(tx, side, false);
  }
  stopRecommending(tx, pair);
}
