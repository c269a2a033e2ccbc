import type { Db } from "~db/database";
import { deleteMedia } from "~/platform/media/library.server";
import { defineOperation, signedIn } from "~/platform/operation.server";
import { refuse } from "~/platform/refusal.server";
import type { Transaction } from "~/platform/transaction.server";
import { findMessage } from "./access.server";
import type { DirectMessage } from "./events";
import { toMessage, type MessageRow } from "./message-rows.server";
import { requoteMissed, withdrawMissed } from "./missed.server";
import { unsendSchema } from "./schema";
import { changeSide, findSide, reversed } from "./sides.server";
import type { Pair } from "./standing.server";
import { emitUnreadCount } from "./unread.server";

const ERASED = { kind: "unsent", content: "", media_id: null, post_id: null } as const;

export const unsendMessage = defineOperation({
  input: unsendSchema,
  access: signedIn,
  run: ({ services, viewer }, { message_id }) =>
    services.transact(async (tx) => {
      const row = await findMessage(tx.db, viewer.id, message_id);
      if (row?.sender_id !== viewer.id) {
        return refuse("not-found", "You can unsend only a message that you sent.");
      }

      const pair = { memberId: viewer.id, otherId: row.otherId };
      if (row.kind !== "unsent") await erase(tx, pair, row);

      const message = toMessage({ ...row, ...ERASED }, pair);
      tx.emit(pair.memberId, "message_unsent", message);
      tx.emit(pair.otherId, "message_unsent", message);
      return message;
    }),
});

export async function messageToUnsend(
  db: Db,
  memberId: number,
  messageId: number,
): Promise<DirectMessage | null> {
  const row = await findMessage(db, memberId, messageId);
  if (row?.sender_id !== memberId || row.kind === "unsent") return null;
  return toMessage(row, { memberId, otherId: row.otherId });
}

async function erase(tx: Transaction, sender: Pair, row: MessageRow): Promise<void> {
  await tx.db.updateTable("messages").set(ERASED).where("id", "=", row.id).execute();
  if (row.media_id) await deleteMedia(tx, [row.media_id]);

  const side = await findSide(tx.db, reversed(sender));
  if (!side?.unreadCount || row.position <= side.readPosition) return;

  await changeSide(tx, side, { unread_count: side.unreadCount - 1 });
  await emitUnreadCount(tx, side.memberId);

  const latestUnread = await tx.db
    .selectFrom("messages")
    .select(["kind as message_type", "content"])
    .where("conversation_id", "=", side.conversationId)
    .where("position", ">", side.readPosition)
    .where("sender_id", "=", sender.memberId)
    .where("kind", "<>", "unsent")
    .orderBy("position", "desc")
    .limit(1)
    .executeTakeFirst();

  // A push that is waiting may quote the message that is now gone.
  await (latestUnread ? requoteMissed(tx, side, latestUnread) : withdrawMissed(tx, side));
}
