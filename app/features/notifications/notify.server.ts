import type { Transaction } from "~/platform/transaction.server";
import { passGate } from "./gate.server";
import { toDraft, type Happening } from "./happening.server";
import { queuePush } from "./push/send-push.server";
import { countUnreadNotifications, findNotification } from "./queries.server";
import { storeNotification } from "./store-notification.server";

/** The one way to tell a member anything. It does nothing where they should not be told. */
export async function notify(tx: Transaction, happening: Happening): Promise<void> {
  const draft = toDraft(happening);
  const passage = await passGate(tx, draft);
  if (!passage) return;

  const id = await storeNotification(tx.db, {
    ...draft,
    actorId: passage.actorId,
    inApp: Number(passage.inApp),
    awaitsMail: Number(passage.email),
    now: tx.now,
  });
  if (id === undefined) return;

  if (passage.push) await queuePush(tx, draft.memberId, id);
  if (passage.inApp) await showInOpenTabs(tx, draft.memberId, id);
}

async function showInOpenTabs(tx: Transaction, memberId: number, id: number): Promise<void> {
  const notification = await findNotification(tx.db, memberId, id);
  const unread = await countUnreadNotifications(tx.db, memberId);
  if (notification)
    tx.emit(memberId, "new_notification", { ...notification, unread_count: unread });
}
