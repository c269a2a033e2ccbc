import type { Notification, NotificationList } from "./notification";

declare module "~/common/socket-events" {
  interface ServerEvents {
    /** A group that grows is sent again under the same id. */
    new_notification: Notification & { unread_count: number };
    notifications_list: NotificationList;
    notification_marked_read: { notification_id: number; unread_count: number };
    all_notifications_marked_read: { unread_count: number };
    /** Notifications were removed, or groups lost members. */
    notifications_withdrawn: { notification_ids: number[]; unread_count: number };
    notifications_error: { error: string };
  }
}
