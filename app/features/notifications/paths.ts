import { sameSitePath } from "~/common/paths";
import type { Notification } from "./notification";

export const NOTIFICATIONS_PATH = "/dashboard/notifications";
export const PREFERENCES_PATH = "/dashboard/profile/notifications";
export const UNSUBSCRIBE_PATH = "/unsubscribe";

/** Names a notification that the page being opened should mark as read. */
export const OPENED_PARAMETER = "notification";

export function destinationOf(notification: Notification): string {
  return sameSitePath(notification.targetUrl, NOTIFICATIONS_PATH);
}

/** For toasts and push messages, which can follow a link but cannot post a form. */
export function markingLinkOf(notification: Notification): string {
  const url = new URL(destinationOf(notification), "http://site");
  url.searchParams.set(OPENED_PARAMETER, String(notification.id));
  return url.pathname + url.search + url.hash;
}
