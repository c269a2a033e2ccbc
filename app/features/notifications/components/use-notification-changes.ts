import { useEffect, useRef, useState } from "react";
import { useConnectedSocket, useSocketEvent } from "~/ui/socket";

/** A burst of events, such as likes on a busy post, causes one reload in this time. */
const PAUSE_MILLISECONDS = 1000;

/** Calls `reload` when a list on screen may be out of date, which includes after a reconnection. */
export function useNotificationChanges(shownUnread: number | undefined, reload: () => void): void {
  const socket = useConnectedSocket();
  const [isStale, setStale] = useState(false);
  const lastReload = useRef(0);
  const latest = useRef(reload);
  useEffect(() => void (latest.current = reload));

  const changed = (): void => setStale(true);
  useSocketEvent("new_notification", changed);
  useSocketEvent("notifications_withdrawn", changed);
  useSocketEvent("notification_marked_read", changed);
  useSocketEvent("all_notifications_marked_read", changed);
  useSocketEvent("notifications_list", (list) => list.unread_count !== shownUnread && changed());

  useEffect(() => {
    const lost = (): void => setStale(true);
    socket?.on("disconnect", lost);
    return () => void socket?.off("disconnect", lost);
  }, [socket]);

  useEffect(() => {
    if (!isStale || !socket) return;
    const timer = setTimeout(
      () => {
        lastReload.current = Date.now();
        setStale(false);
        latest.current();
      },
      Math.max(0, lastReload.current + PAUSE_MILLISECONDS - Date.now()),
    );
    return () => clearTimeout(timer);
  }, [isStale, socket]);
}
