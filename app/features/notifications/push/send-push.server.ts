import type { PushSubscription } from "web-push";
import { excerpt } from "~/common/text";
import { DAY, SECOND } from "~/common/time";
import { defineJob, enqueue } from "~/platform/jobs/job.server";
import type { Services } from "~/platform/services.server";
import type { Transaction } from "~/platform/transaction.server";
import type { Notification } from "../notification";
import { destinationOf, markingLinkOf } from "../paths";
import { findNotification } from "../queries.server";
import { isBrowserPushEndpoint } from "./push-hosts.server";
import { pushSubscriptions } from "./subscriptions.server";
import { siteVapid } from "./vapid.server";

/** Time for an open tab to read it, or for a like to be undone. A burst becomes one message. */
const DELAY = 5 * SECOND;
/** With the quotation, this keeps a message under 3 KB in any script. */
const MOST_MESSAGE = 300;

export async function queuePush(
  tx: Transaction,
  memberId: number,
  notificationId: number,
): Promise<void> {
  for (const { id: subscriptionId } of await pushSubscriptions(tx.db, memberId)) {
    const timing = { runAt: tx.now + DELAY, key: `${notificationId}:${subscriptionId}` };
    await enqueue(tx, sendPush, { notificationId, subscriptionId }, timing);
  }
}

export const sendPush = defineJob<{ notificationId: number; subscriptionId: number }>({
  name: "send-push",
  mostAttempts: 6,
  async run(services, { notificationId, subscriptionId }) {
    const device = await services.db
      .selectFrom("push_subscriptions")
      .innerJoin("sessions", "sessions.id", "session_id")
      .innerJoin("members", "members.id", "member_id")
      .select(["member_id as memberId", "endpoint", "p256dh", "auth"])
      .where("push_subscriptions.id", "=", subscriptionId)
      .where("expires_at", ">", services.now())
      .where("suspended_at", "is", null)
      .executeTakeFirst();
    if (!device) return;

    const { memberId, endpoint, ...keys } = device;
    if (!isBrowserPushEndpoint(endpoint)) return removeSubscription(services, subscriptionId);

    const notification = await findNotification(services.db, memberId, notificationId);
    if (!notification || notification.is_read) return;

    const { ok, status } = await post(services, { endpoint, keys }, notification);
    if (ok) return;
    if (status === 404 || status === 410) return removeSubscription(services, subscriptionId);

    const problem = `${new URL(endpoint).host} answered ${status}`;
    if (status === 429 || status >= 500) throw new Error(problem);
    services.log.warn({ problem }, "push message refused");
  },
});

async function post(
  { config, outbound }: Services,
  subscription: PushSubscription,
  notification: Notification,
): Promise<Response> {
  const { generateRequestDetails } = await import("web-push");
  const isPressing = ["urgent", "booking", "direct_message"].includes(notification.type);
  const { headers, body } = generateRequestDetails(subscription, payloadOf(notification), {
    vapidDetails: await siteVapid(config),
    TTL: DAY / SECOND,
    urgency: isPressing ? "high" : "normal",
  });

  return outbound.fetch(subscription.endpoint, {
    method: "POST",
    headers,
    body,
    redirect: "error",
  });
}

/** Read by public/service-worker.js. */
function payloadOf(notification: Notification): string {
  const { id, type, title, message, content } = notification;
  return JSON.stringify({
    title,
    body: [excerpt(message, MOST_MESSAGE), content].filter(Boolean).join("\n"),
    // A conversation clears its own notification when it is opened.
    url: type === "direct_message" ? destinationOf(notification) : markingLinkOf(notification),
    tag: `notification-${id}`,
    renotify: type !== "post_interaction",
    requireInteraction: type === "urgent",
  });
}

async function removeSubscription({ transact }: Services, id: number): Promise<void> {
  await transact(({ db }) => db.deleteFrom("push_subscriptions").where("id", "=", id).execute());
}
