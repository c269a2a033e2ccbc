import { notify, withdrawNotification } from "~/features/notifications/index.server";
import type { Transaction } from "~/platform/transaction.server";
import type { DirectMessage } from "./events";
import { previewOf } from "./preview";
import type { Pair } from "./standing.server";

/** Push and mail go out only if it stays unread. One call covers a whole run of unread messages. */
export function notifyOfMissed(
  tx: Transaction,
  reader: Pair,
  firstUnread: Pick<DirectMessage, "message_type" | "content">,
): Promise<void> {
  return notify(tx, {
    type: "direct_message",
    to: reader.memberId,
    actorId: reader.otherId,
    content: previewOf(firstUnread),
  });
}

export function withdrawMissed(tx: Transaction, { memberId, otherId }: Pair): Promise<void> {
  return withdrawNotification(tx, { type: "direct_message", to: memberId, actorId: otherId });
}
