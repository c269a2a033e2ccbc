import { listNotifications } from "~/features/notifications/list-notifications.server";
import {
  markAllNotificationsRead,
  markNotificationRead,
} from "~/features/notifications/mark-read.server";
import type { Refusal } from "~/platform/refusal.server";
import { socketEvent, type Reply, type SocketEvent } from "./socket-event.server";

function refused(reply: Reply, { message }: Refusal): void {
  reply("notifications_error", { error: message });
}

/** Marks need no answer of their own: the operation tells every tab, this one included. */
export const NOTIFICATION_EVENTS: Record<string, SocketEvent> = {
  get_notifications: socketEvent(listNotifications, {
    done: (reply, list) => reply("notifications_list", list),
    refused,
  }),
  mark_notification_read: socketEvent(markNotificationRead, { refused }),
  mark_all_notifications_read: socketEvent(markAllNotificationsRead, { refused }),
};
