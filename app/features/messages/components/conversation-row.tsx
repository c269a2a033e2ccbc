import type { ReactElement } from "react";
import { timeAgo } from "~/common/time";
import { Avatar } from "~/ui/avatar";
import { useShell } from "~/ui/shell-context";
import type { Conversation, Correspondent } from "../events";
import { previewOf } from "../preview";
import { statusMark } from "./status-mark";

export function ConversationRow(props: {
  row: Conversation | Correspondent;
  href: string;
  isOpen: boolean;
  isTyping: boolean;
}): ReactElement {
  const { row, href, isOpen, isTyping } = props;
  const { now } = useShell();
  const last = "last_message" in row ? row.last_message : null;
  const unread = "unread_count" in row ? row.unread_count : 0;
  const isOwn = last?.sender_id !== row.other_user_id && last?.message_type !== "unsent";

  return (
    <li>
      <a
        href={href}
        className="inbox-row"
        aria-current={isOpen ? "true" : undefined}
        data-unread={unread > 0 ? "" : undefined}
      >
        <Avatar name={row.other_user_name} avatarId={row.other_user_profile_pic} />
        <bdi>{row.other_user_name}</bdi>
        {last && <time>{timeAgo(Date.parse(last.created_at), now)}</time>}
        {isTyping && <p data-typing>typing…</p>}
        {last && !isTyping && (
          <p>
            {isOwn && statusMark(last.status)}
            {previewOf(last)}
          </p>
        )}
        {unread > 0 && (
          <b>
            {unread}
            <span className="sr-only"> unread</span>
          </b>
        )}
      </a>
    </li>
  );
}
