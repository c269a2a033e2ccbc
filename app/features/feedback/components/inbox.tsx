import type { ReactElement } from "react";
import type { CursorPage } from "~/common/cursors";
import { excerpt } from "~/common/text";
import { timeAgo } from "~/common/time";
import { Avatar } from "~/ui/avatar";
import { EmptyState } from "~/ui/empty-state";
import { LoadMore, usePagedList } from "~/ui/load-more";
import { PageHeader } from "~/ui/page-header";
import { useShell } from "~/ui/shell-context";
import { Tabs } from "~/ui/tabs";
import { KIND_LABELS, type FeedbackState, type ReceivedFeedback } from "../feedback";
import { INBOX_PATH, inboxItemPath } from "../paths";

export interface InboxProps {
  state: FeedbackState;
  waiting: number;
  page: CursorPage<ReceivedFeedback>;
}

export function Inbox(data: InboxProps): ReactElement {
  const list = usePagedList(data, ({ page }) => page);
  const { now } = useShell();

  const isWaiting = data.state === "waiting";
  const waiting = { label: "Waiting", href: INBOX_PATH, current: isWaiting, count: data.waiting };
  const handled = { label: "Handled", href: `${INBOX_PATH}?tab=handled`, current: !isWaiting };
  const other = isWaiting ? handled : waiting;

  return (
    <>
      <PageHeader title="Feedback" subtitle="What members have written to the admins." />
      <Tabs label="Feedback" tabs={[waiting, handled]} />
      {list.items.length === 0 ? (
        <EmptyState
          icon="message-square-text"
          title={isWaiting ? "Nothing is waiting" : "Nothing is handled yet"}
          action={{ href: other.href, label: `See what is ${other.label.toLowerCase()}` }}
        >
          Members send feedback from their account menu.
        </EmptyState>
      ) : (
        <ul className="row-list">
          {list.items.map(({ id, name, avatarId, kind, message, createdAt, reply }) => (
            <li key={id}>
              <a href={inboxItemPath(id)}>
                <Avatar name={name} avatarId={avatarId} />
                <span className="row-text">
                  <strong dir="auto">{excerpt(message, 110)}</strong>
                  <span>{`${name} · ${KIND_LABELS[kind]} · ${timeAgo(createdAt, now)}`}</span>
                </span>
                {reply && <span className="badge bg-good-soft text-good">Replied</span>}
              </a>
            </li>
          ))}
        </ul>
      )}
      <LoadMore list={list} />
    </>
  );
}
