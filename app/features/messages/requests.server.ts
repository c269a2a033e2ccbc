import { defineOperation, signedIn } from "~/platform/operation.server";
import { isRefusal, refuse } from "~/platform/refusal.server";
import type { Transaction } from "~/platform/transaction.server";
import { recordRead } from "./mark-read.server";
import { answerRequestSchema } from "./schema";
import { changeSide, emitChange, findSide, reversed } from "./sides.server";
import { findStanding, type Pair } from "./standing.server";

export const answerRequest = defineOperation({
  input: answerRequestSchema,
  access: signedIn,
  run: ({ services, viewer }, { other_user_id: otherId, answer }) =>
    services.transact(async (tx) => {
      const standing = await findStanding(tx.db, { memberId: viewer.id, otherId });
      if (isRefusal(standing)) return standing;

      const isRepeat = standing.consent === "given" && answer === "accept";
      if (standing.consent !== "was-asked" && !isRepeat) {
        return refuse("conflict", `There is no message request from ${standing.name}.`);
      }

      await (answer === "accept" ? acceptRequest : declineRequest)(tx, standing);
      return answer;
    }),
});

export async function openRequest(tx: Transaction, asker: Pair): Promise<void> {
  await changeSide(tx, asker, { consent: "asked" });
  await changeSide(tx, reversed(asker), { consent: "was-asked", folder: "requests" });
  emitChange(tx, asker);
  emitChange(tx, reversed(asker));
}

export async function acceptRequest(tx: Transaction, asked: Pair): Promise<void> {
  await moveToChats(tx, asked, "given");
  await recordRead(tx, asked);
}

/** For when two members connect or book a session, and a request between them has no more use. */
export async function dropRequest(tx: Transaction, pair: Pair): Promise<void> {
  for (const side of [await findSide(tx.db, pair), await findSide(tx.db, reversed(pair))]) {
    if (side?.consent !== "was-asked") continue;

    await moveToChats(tx, side, "none");
    // If it had been opened, the read mark that was held back is now due.
    if (side.unreadCount === 0) await recordRead(tx, side);
  }
}

async function moveToChats(tx: Transaction, pair: Pair, consent: "given" | "none"): Promise<void> {
  for (const side of [pair, reversed(pair)]) {
    await changeSide(tx, side, { consent, folder: "chats" });
    emitChange(tx, side);
  }
}

/** The asker is not told: to them the request is still waiting. */
async function declineRequest(tx: Transaction, asked: Pair): Promise<void> {
  await changeSide(tx, asked, { folder: "declined" });
  await recordRead(tx, asked);
  emitChange(tx, asked);
}
