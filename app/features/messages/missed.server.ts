import { SECOND } from "~/common/time";
import {
  notify,
  requoteNotification,
  withdrawNotification,
  type Happening,
} from "~/features/notifications/index.server";
import type { Transaction } from "~/platform/transaction.server";
import type { Message } from "./events";
import { previewOf } from "./preview";
import type { Pair } from "./standing.server";

/** A message this soon after an unread one shares its notification, which keeps bursts cheap. */
export const BURST = SECOND;

type Quoted = Pick<Message, "message_type" | "content">;

function missed({ memberId, otherId }: Pair, latest: Quoted): Happening {
  return { type: "direct_message", to: memberId, actorId: otherId, content: previewOf(latest) };
}

/** Push and mail go out only if the conversation stays unread. Nothing goes to the bell. */
export function notifyOfMissed(tx: Transaction, reader: Pair, latest: Quoted): Promise<void> {
  return notify(tx, missed(reader, latest));
}

export function requoteMissed(tx: Transaction, reader: Pair, latest: Quoted): Promise<void> {
  return requoteNotification(tx, missed(reader, latest));
}

export function withdrawMissed(tx: Transaction, { memberId, otherId }: Pair): Promise<void> {
  return withdrawNotification(tx, { type: "direct_message", to: memberId, actorId: otherId });
}
