import { useState, type ReactElement, type ReactNode } from "react";
import { DAY, formatDate, formatTime, zoneLabel } from "~/common/time";
import { Icon } from "~/ui/icon";
import { useShell } from "~/ui/shell-context";
import type { Message, History } from "../events";
import { statusAt } from "../live/thread-state";
import { useReadMarks } from "../live/use-read-marks";
import type { ScrollAnchor } from "../live/use-scroll-anchor";
import type { LiveThread } from "../live/use-thread";
import { EarlierMessages } from "./earlier-messages";
import { messageRow, outgoingRow } from "./message-row";
import { UnsendDialog } from "./unsend-confirmation";

export function MessageLog(props: {
  history: History;
  live: LiveThread;
  anchor: ScrollAnchor;
  /** Shown above the conversation's first message. */
  beginning: ReactNode;
}): ReactElement {
  const { history, live, anchor, beginning } = props;
  const { thread, state } = live;
  const { now, timeZone } = useShell();
  const [firstUnread] = useState(() => firstUnreadIn(history));
  const [unsending, setUnsending] = useState<Message>();
  const [isQuiet, setQuiet] = useState(false);
  useReadMarks(live, anchor.isAtEnd);

  const { messages, outbox } = state;
  const oldest = messages[0]?.position ?? 1;
  const lastOwn = messages.findLast(({ sender_id }) => sender_id !== thread.otherId);
  const dayNames = {
    [formatDate(now - DAY, timeZone)]: "Yesterday",
    [formatDate(now, timeZone)]: "Today",
  };

  const rows: ReactElement[] = [];
  let shownDay = "";
  for (const message of messages) {
    const { position } = message;
    const sentAt = Date.parse(message.created_at);
    const day = formatDate(sentAt, timeZone);
    if (day !== shownDay) rows.push(divider(`day:${position}`, dayNames[day] ?? day));
    if (position === firstUnread) rows.push(divider("unread", "Unread messages"));
    shownDay = day;

    const isOwn = message.sender_id !== thread.otherId;
    const shown = {
      speaker: isOwn ? "You: " : `${history.other_user_name}: `,
      status: isOwn ? statusAt(state, position) : undefined,
      isSpelled: message === lastOwn,
      time: formatTime(sentAt, timeZone),
    };
    rows.push(messageRow(message, shown, setUnsending));
  }
  for (const outgoing of outbox) {
    const retry = (): void => live.send(outgoing);
    rows.push(outgoingRow(outgoing, { retry, discard: () => thread.discard(outgoing) }));
  }

  const hasNews = messages.some(
    ({ sender_id, position }) => sender_id === thread.otherId && position > state.readHere,
  );

  return (
    <div className="relative flex min-h-0 flex-1 flex-col">
      <div
        ref={anchor.scroller}
        role="log"
        aria-label={`Messages with ${history.other_user_name}`}
        aria-live={isQuiet ? "off" : undefined}
        // eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls by keyboard
        tabIndex={0}
        className="message-log"
      >
        <div>
          {oldest > 1 ? (
            <EarlierMessages thread={thread} before={oldest} onLoading={setQuiet} />
          ) : (
            beginning
          )}
          {messages.length > 0 && (
            <p className="text-center text-xs text-muted">
              Times are in {zoneLabel(now, timeZone)}
            </p>
          )}
          <ol ref={anchor.list}>{rows}</ol>
        </div>
      </div>

      {!anchor.isAtEnd && (
        <button
          type="button"
          className={`button button-small absolute right-4 bottom-3 shadow-float ${hasNews ? "button-soft" : ""}`}
          onClick={anchor.goToEnd}
        >
          <Icon name="chevron-down" className="size-4" />
          {hasNews ? "New messages" : "Latest"}
        </button>
      )}
      {unsending && <UnsendDialog message={unsending} onClose={() => setUnsending(undefined)} />}
    </div>
  );
}

function firstUnreadIn({ messages, unread_count, other_user_id }: History): number | undefined {
  if (unread_count === 0) return undefined;
  return messages.find(({ sender_id, status }) => sender_id === other_user_id && status !== "read")
    ?.position;
}

function divider(key: string, text: string): ReactElement {
  return (
    <li key={key} className="message-divider" data-unread={key === "unread" ? "" : undefined}>
      {text}
    </li>
  );
}
