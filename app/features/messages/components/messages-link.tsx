import { useMatches } from "@remix-run/react";
import { useEffect, useState, type ReactElement } from "react";
import { Icon } from "~/ui/icon";
import { useShell } from "~/ui/shell-context";
import { useConnectedSocket, useSocketEvent } from "~/ui/socket";
import { MESSAGES_PATH } from "../paths";

/** The top bar's icon, with the unread count. */
export function MessagesLink({ unread }: { unread: number }): ReactElement {
  const socket = useConnectedSocket();
  const { now } = useShell();
  const page = useMatches().at(-1)?.data as { unreadMessages?: number } | null | undefined;
  const [live, setLive] = useState<{ count: number; pageLoadedAt: number }>();

  useEffect(() => void socket?.emit("get_unread_message_count"), [socket, now]);

  useSocketEvent("unread_message_count", ({ unread_count: count }) =>
    setLive({ count, pageLoadedAt: now }),
  );

  const isLive = live && (socket || live.pageLoadedAt === now);
  const count = isLive ? live.count : (page?.unreadMessages ?? unread);

  return (
    <a
      href={MESSAGES_PATH}
      className="icon-button"
      aria-label={count > 0 ? `Messages, ${count} unread` : "Messages"}
    >
      <Icon name="message-circle" />
      {count > 0 && <span className="count">{count > 99 ? "99+" : count}</span>}
    </a>
  );
}
