import { sql } from "kysely";
import type { Db } from "~db/database";
import { prepared, type Placeholders } from "~db/prepared";
import type { Tables } from "~db/tables";
import type { Transaction } from "~/platform/transaction.server";
import type { Pair } from "./standing.server";

type Columns = Tables["conversation_sides"];

/** One member's counters in one conversation. */
export interface Side extends Pair {
  conversationId: number;
  consent: Columns["consent"];
  receivedPosition: number;
  deliveredPosition: number;
  readPosition: number;
  unreadCount: number;
}

export const SIDE_COLUMNS = [
  "member_id as memberId",
  "other_id as otherId",
  "conversation_id as conversationId",
  "consent",
  "received_position as receivedPosition",
  "delivered_position as deliveredPosition",
  "read_position as readPosition",
  "unread_count as unreadCount",
] as const;

/** Written out, because a partial index cannot match a parameter. */
export const HAS_UNREAD = sql<boolean>`unread_count > 0`;

const sideOfPair = prepared((db, $: Placeholders<Pair>) =>
  db
    .selectFrom("conversation_sides")
    .select(SIDE_COLUMNS)
    .where("member_id", "=", $.memberId)
    .where("other_id", "=", $.otherId),
);

export async function findSide(db: Db, pair: Pair): Promise<Side | undefined> {
  return (await sideOfPair(db, pair))[0];
}

export async function changeSide(
  { db }: Transaction,
  { memberId, otherId }: Pair,
  change: Partial<Pick<Columns, "folder" | "consent">> & { unread_count?: number },
): Promise<void> {
  await db
    .updateTable("conversation_sides")
    .set(change)
    .where("member_id", "=", memberId)
    .where("other_id", "=", otherId)
    .execute();
}

export function reversed({ memberId, otherId }: Pair): Pair {
  return { memberId: otherId, otherId: memberId };
}

/** Tells the member's tabs to ask again who may write, and which list the conversation is in. */
export function emitChange(tx: Transaction, { memberId, otherId }: Pair): void {
  tx.emit(memberId, "conversation_changed", { other_user_id: otherId });
}

export async function startConversation(tx: Transaction, pair: Pair): Promise<number> {
  const { memberId, otherId } = pair;
  const { id } = await tx.db
    .insertInto("conversations")
    .values({ low_id: Math.min(memberId, otherId), high_id: Math.max(memberId, otherId) })
    .returning("id")
    .executeTakeFirstOrThrow();

  const side = { conversation_id: id, folder: "chats", consent: "none", last_at: tx.now } as const;
  await tx.db
    .insertInto("conversation_sides")
    .values([
      { ...side, member_id: memberId, other_id: otherId },
      { ...side, member_id: otherId, other_id: memberId },
    ])
    .execute();
  return id;
}
