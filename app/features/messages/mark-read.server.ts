import { prepared, type Placeholders } from "~db/prepared";
import { defineOperation, signedIn } from "~/platform/operation.server";
import { isRefusal } from "~/platform/refusal.server";
import type { Transaction } from "~/platform/transaction.server";
import { isoTime } from "./message-rows.server";
import { withdrawMissed } from "./missed.server";
import { MARKING } from "./rate-limits.server";
import { markSchema } from "./schema";
import { changeSide, findSide, type Side } from "./sides.server";
import { findStanding, type Pair } from "./standing.server";
import { emitUnreadCount } from "./unread.server";

export const markRead = defineOperation({
  input: markSchema,
  access: signedIn,
  limit: MARKING,
  run: ({ services, viewer }, { other_user_id: otherId, position }) =>
    services.transact(async (tx) => {
      const standing = await findStanding(tx.db, { memberId: viewer.id, otherId });
      return isRefusal(standing) ? standing : recordRead(tx, standing, position);
    }),
});

export async function recordRead(
  tx: Transaction,
  pair: Pair,
  upTo: number = Infinity,
): Promise<void> {
  const side = await findSide(tx.db, pair);
  const position = Math.min(upTo, side?.receivedPosition ?? 0);
  let unread = side?.unreadCount ?? 0;

  if (side?.consent === "was-asked") {
    // A stranger must not learn that their request was opened, so only the count changes.
    unread = 0;
    await changeSide(tx, pair, { unread_count: 0 });
  } else if (side && position > side.readPosition) {
    unread = await advanceRead(tx, side, position);
  }

  if (side?.unreadCount && unread === 0) await withdrawMissed(tx, pair);
  tx.emit(pair.memberId, "messages_marked_read", {
    other_user_id: pair.otherId,
    position,
    unread_count: unread,
  });
  await emitUnreadCount(tx, pair.memberId);
}

type Advance = Side & { position: number; now: number };

const stampRead = prepared((db, $: Placeholders<Advance>) =>
  db
    .updateTable("messages")
    .set(({ fn }) => ({ read_at: $.now, delivered_at: fn.coalesce("delivered_at", $.now) }))
    .where("conversation_id", "=", $.conversationId)
    .where("position", ">", $.readPosition)
    .where("position", "<=", $.position)
    .where("sender_id", "<>", $.memberId)
    .returning(["id", "kind"]),
);

const moveCounters = prepared((db, $: Placeholders<Side>) =>
  db
    .updateTable("conversation_sides")
    .set({
      read_position: $.readPosition,
      delivered_position: $.deliveredPosition,
      unread_count: $.unreadCount,
    })
    .where("member_id", "=", $.memberId)
    .where("other_id", "=", $.otherId),
);

/** Returns how many messages are still unread. */
async function advanceRead(tx: Transaction, side: Side, position: number): Promise<number> {
  const stamped = await stampRead(tx.db, { ...side, position, now: tx.now });
  const counted = stamped.filter(({ kind }) => kind !== "unsent").length;
  // A request that was opened before it was accepted has left the count already.
  const unreadCount = Math.max(0, side.unreadCount - counted);

  await moveCounters(tx.db, {
    ...side,
    readPosition: position,
    deliveredPosition: Math.max(side.deliveredPosition, position),
    unreadCount,
  });
  tx.emit(side.otherId, "message_read_receipts", {
    other_user_id: side.memberId,
    position,
    message_ids: stamped.map(({ id }) => id),
    status: "read",
    read_at: isoTime(tx.now),
  });
  return unreadCount;
}
