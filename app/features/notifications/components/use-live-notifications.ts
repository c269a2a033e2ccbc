import { useLocation } from "@remix-run/react";
import { useEffect, useState } from "react";
import { showToast } from "~/ui/live-region";
import { useShell } from "~/ui/shell-context";
import { useConnectedSocket, useSocketEvent } from "~/ui/socket";
import { markingLinkOf, OPENED_PARAMETER } from "../paths";

/** Shows toasts, and returns the unread count, which starts as the page's own. */
export function useLiveNotifications(loadedCount: number): number {
  const socket = useConnectedSocket();
  const { now: loadedAt } = useShell();
  const { key } = useLocation();
  const [live, setLive] = useState<{ count: number; loadedAt: number }>();

  function take({ unread_count: count }: { unread_count: number }): void {
    setLive({ count, loadedAt });
  }

  useSocketEvent("notifications_list", take);
  useSocketEvent("notification_marked_read", take);
  useSocketEvent("all_notifications_marked_read", take);
  useSocketEvent("notifications_withdrawn", take);
  useSocketEvent("new_notification", (notification) => {
    take(notification);
    showToast({ message: notification.message, href: markingLinkOf(notification) });
  });
  useSocketEvent("notifications_error", ({ error }) =>
    showToast({ message: error || "An error occurred with notifications" }),
  );

  // Whatever happened while the tab was disconnected shows in the answer's count.
  useEffect(() => void socket?.emit("get_notifications", { limit: 1 }), [socket]);

  useEffect(() => {
    const url = new URL(location.href);
    const opened = url.searchParams.get(OPENED_PARAMETER);
    if (!socket || !opened) return;

    socket.emit("mark_notification_read", { notification_id: opened });
    url.searchParams.delete(OPENED_PARAMETER);
    history.replaceState(history.state, "", url);
  }, [socket, key]);

  // A connected socket hears of every change, whereas a page's count can be old when it arrives.
  return live && (socket || live.loadedAt === loadedAt) ? live.count : loadedCount;
}
