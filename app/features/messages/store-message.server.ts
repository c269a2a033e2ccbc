import { sql } from "kysely";
import type { Db } from "~db/database";
import { prepared, type Placeholders } from "~db/prepared";
import type { Transaction } from "~/platform/transaction.server";
import { MESSAGE_COLUMNS, type MessageRow } from "./message-rows.server";

type Origin = Pick<MessageRow, "sender_id" | "temp_id"> & { conversationId: number };

export type NewMessage = Origin &
  Pick<MessageRow, "kind" | "content" | "post_id" | "media_id" | "width" | "height">;

const messageFromOrigin = prepared((db, $: Placeholders<Origin>) =>
  db
    .selectFrom("messages")
    .leftJoin("media", "media.id", "messages.media_id")
    .select([...MESSAGE_COLUMNS, "media.bytes as photoBytes"])
    .where("sender_id", "=", $.sender_id)
    .where("conversation_id", "=", $.conversationId)
    .where("temp_id", "=", $.temp_id),
);

export type StoredMessage = MessageRow & { photoBytes: number | null };

export async function findStored(db: Db, origin: Origin): Promise<StoredMessage | undefined> {
  return (await messageFromOrigin(db, origin))[0];
}

const countOnBothSides = prepared((db, $: Placeholders<Origin & { now: number }>) => {
  const forReceiver = (value: string, otherwise: string) =>
    sql<number>`case when member_id = ${$.sender_id} then ${sql.ref(otherwise)} else ${sql.ref(value)} + 1 end`;

  return db
    .updateTable("conversation_sides")
    .set({
      last_position: sql`last_position + 1`,
      last_at: $.now,
      received_position: forReceiver("last_position", "received_position"),
      unread_count: forReceiver("unread_count", "unread_count"),
    })
    .where("conversation_id", "=", $.conversationId)
    .returning(["member_id", "last_position", "unread_count"]);
});

const insertMessage = prepared(
  (db, $: Placeholders<NewMessage & { position: number; now: number }>) =>
    db
      .insertInto("messages")
      .values({
        conversation_id: $.conversationId,
        position: $.position,
        sender_id: $.sender_id,
        temp_id: $.temp_id,
        kind: $.kind,
        content: $.content,
        media_id: $.media_id,
        post_id: $.post_id,
        created_at: $.now,
      })
      .returning("id"),
);

/** Gives the message the conversation's next position, and counts it as unread for its receiver. */
export async function storeMessage(
  { db, now }: Transaction,
  message: NewMessage,
): Promise<{ row: MessageRow; unreadCount: number }> {
  const sides = await countOnBothSides(db, { ...message, now });
  const receiver = sides.find((side) => side.member_id !== message.sender_id);
  const position = receiver?.last_position ?? 0;

  const [inserted] = await insertMessage(db, { ...message, position, now });
  if (!receiver || !inserted) throw new Error("A conversation has lost one of its sides");

  return {
    row: { ...message, ...inserted, position, created_at: now, delivered_at: null, read_at: null },
    unreadCount: receiver.unread_count,
  };
}
