import { z } from "zod";
import type { Db } from "~db/database";
import { prepared, type Placeholders } from "~db/prepared";
import { visibleTo } from "~/features/visibility/index.server";
import { defineOperation, signedIn } from "~/platform/operation.server";
import type { Transaction } from "~/platform/transaction.server";
import { recordDelivered } from "./mark-delivered.server";
import { READING } from "./rate-limits.server";
import { HAS_UNREAD } from "./sides.server";

const unreadTotal = prepared((db, $: Placeholders<{ memberId: number }>) =>
  db
    .selectFrom("conversation_sides")
    .select(({ fn }) => fn.sum<number | null>("unread_count").as("total"))
    .where("member_id", "=", $.memberId)
    .where(HAS_UNREAD)
    .where(visibleTo($.memberId, "other_id")),
);

export async function countUnreadMessages(db: Db, memberId: number): Promise<number> {
  const [row] = await unreadTotal(db, { memberId });
  return row?.total ?? 0;
}

/** Tabs are told the total, never a difference, so a missed or repeated event leaves no error. */
export async function emitUnreadCount(tx: Transaction, memberId: number): Promise<void> {
  const unread_count = await countUnreadMessages(tx.db, memberId);
  tx.emit(memberId, "unread_message_count", { unread_count });
}

export const getUnreadCount = defineOperation({
  input: z.object({}),
  access: signedIn,
  limit: READING,
  async run({ services, viewer }) {
    await recordDelivered(services, viewer.id);
    return countUnreadMessages(services.db, viewer.id);
  },
});
