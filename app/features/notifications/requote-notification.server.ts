import type { Transaction } from "~/platform/transaction.server";
import { toDraft, type Happening } from "./happening.server";

/** Changes what an earlier notification quotes, without telling its member again. */
export async function requoteNotification(
  { db }: Transaction,
  happening: Happening,
): Promise<void> {
  const { subject, subtype, memberId, content } = toDraft(happening);
  await db
    .updateTable("notifications")
    .set({ content })
    .where("subject", "=", subject)
    .where("subtype", "=", subtype)
    .where("member_id", "=", memberId)
    .execute();
}
