import { memberBlocked } from "~/features/visibility/index.server";
import type { Feature } from "~/platform/feature.server";
import { sendDigests } from "./digest/send-digests.server";
import { sendPush } from "./push/send-push.server";
import { removeOldNotifications } from "./remove-old-notifications.server";
import { withdrawNotification } from "./withdraw-notification.server";

export type { Happening } from "./happening.server";
export type { BookingSubtype } from "./notification";
export { notify } from "./notify.server";
export { requoteNotification } from "./requote-notification.server";
export { withdrawNotification };

export const notifications: Feature = {
  jobs: [sendPush, sendDigests, removeOldNotifications],
  reactions: [
    memberBlocked.react(async (tx, { blockerId, blockedId }) => {
      await withdrawNotification(tx, { causedBy: blockedId, to: blockerId });
      await withdrawNotification(tx, { causedBy: blockerId, to: blockedId });
    }),
  ],
};
