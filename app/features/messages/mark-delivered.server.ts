import { prepared, type Placeholders } from "~db/prepared";
import { visibleTo } from "~/features/visibility/index.server";
import type { Services } from "~/platform/services.server";
import type { Transaction } from "~/platform/transaction.server";
import { isoTime } from "./message-rows.server";
import { HAS_UNREAD, SIDE_COLUMNS, type Side } from "./sides.server";

const undeliveredSides = prepared((db, $: Placeholders<{ memberId: number }>) =>
  db
    .selectFrom("conversation_sides")
    .select(SIDE_COLUMNS)
    .where("member_id", "=", $.memberId)
    .where(HAS_UNREAD)
    .whereRef("delivered_position", "<", "received_position")
    .where(visibleTo($.memberId, "other_id")),
);

/** Covers every conversation unless one is named. It writes only if something was waiting. */
export async function recordDelivered(
  services: Services,
  memberId: number,
  { otherId, position = Infinity }: { otherId?: number; position?: number } = {},
): Promise<void> {
  const waiting = (await undeliveredSides(services.db, { memberId })).filter(
    (side) => side.otherId === (otherId ?? side.otherId),
  );
  if (waiting.length === 0) return;

  await services.transact(async (tx) => {
    for (const side of waiting) await advance(tx, side, Math.min(position, side.receivedPosition));
  });
}

type Advance = Side & { position: number; now: number };

const moveCounter = prepared((db, $: Placeholders<Advance>) =>
  db
    .updateTable("conversation_sides")
    .set({ delivered_position: $.position })
    .where("member_id", "=", $.memberId)
    .where("other_id", "=", $.otherId)
    .where("delivered_position", "<", $.position)
    .returning("member_id"),
);

const stampDelivered = prepared((db, $: Placeholders<Advance>) =>
  db
    .updateTable("messages")
    .set({ delivered_at: $.now })
    .where("conversation_id", "=", $.conversationId)
    .where("position", ">", $.deliveredPosition)
    .where("position", "<=", $.position)
    .where("sender_id", "<>", $.memberId)
    .where("delivered_at", "is", null)
    .returning("id"),
);

async function advance(tx: Transaction, side: Side, position: number): Promise<void> {
  const values = { ...side, position, now: tx.now };
  // Another tab may have got there since the side was read.
  if ((await moveCounter(tx.db, values)).length === 0) return;

  const stamped = await stampDelivered(tx.db, values);
  tx.emit(side.otherId, "message_status_update", {
    other_user_id: side.memberId,
    position,
    message_ids: stamped.map(({ id }) => id),
    status: "delivered",
    delivered_at: isoTime(tx.now),
  });
}
