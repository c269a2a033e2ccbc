import { SECOND } from "~/common/time";
import { notify, withdrawNotification } from "~/features/notifications/index.server";
import type { Transaction } from "~/platform/transaction.server";
import type { Message } from "./events";
import { previewOf } from "./preview";
import type { Pair } from "./standing.server";

/** A message this soon after an unread one shares its notification, which keeps bursts cheap. */
export const BURST = SECOND;

/** Push and mail go out only if the conversation stays unread. Nothing goes to the bell. */
export function notifyOfMissed(
  tx: Transaction,
  reader: Pair,
  latest: Pick<Message, "message_type" | "content">,
  unreadCount: number,
): Promise<void> {
  return notify(tx, {
    type: "direct_message",
    to: reader.memberId,
    actorId: reader.otherId,
    content: previewOf(latest),
    unreadCount,
  });
}

export function withdrawMissed(tx: Transaction, { memberId, otherId }: Pair): Promise<void> {
  return withdrawNotification(tx, { type: "direct_message", to: memberId, actorId: otherId });
}
