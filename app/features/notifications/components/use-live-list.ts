import { useSearchParams } from "@remix-run/react";
import { useState } from "react";
import { useSocketEvent } from "~/ui/socket";
import type { Notification, NotificationList } from "../notification";
import { fetchList } from "./fetch-list";
import { useNotificationChanges } from "./use-notification-changes";

/** The loader's page, fetched again whenever it may have changed. */
export function useFreshPage(loaded: NotificationList): NotificationList {
  const [query] = useSearchParams();
  const [fresh, setFresh] = useState({ replaces: loaded, page: loaded });
  const current = fresh.replaces === loaded ? fresh.page : loaded;

  useNotificationChanges(current.unread_count, async () => {
    const page = await fetchList(Object.fromEntries(query));
    if (page) setFresh({ replaces: loaded, page });
  });
  return current;
}

/** Only the first page is ever fetched again, so marks are applied here to reach the later ones. */
export function useReadMarks(notifications: Notification[]): Notification[] {
  const [marked, setMarked] = useState<ReadonlySet<Notification>>(new Set());
  const mark = (read: Notification[]): void => setMarked((old) => new Set([...old, ...read]));

  useSocketEvent("all_notifications_marked_read", () => mark(notifications));
  useSocketEvent("notification_marked_read", ({ notification_id }) =>
    mark(notifications.filter(({ id }) => id === notification_id)),
  );

  return notifications.map((shown) => (marked.has(shown) ? { ...shown, is_read: true } : shown));
}
