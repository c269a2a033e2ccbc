import { useLocation } from "@remix-run/react";
import type { ReactElement } from "react";
import { withQuery } from "~/common/paths";
import { Icon } from "~/ui/icon";
import { LoadMore, usePagedList, type ListPage } from "~/ui/load-more";
import { Callout } from "~/ui/notice";
import { Tabs } from "~/ui/tabs";
import type { Conversation, Correspondent } from "../events";
import type { Inbox } from "../inbox.server";
import { useLiveList } from "../live/use-live-list";
import { conversationPath, INBOX_TABS, MESSAGE_SETTINGS_PATH, MESSAGES_PATH } from "../paths";
import { ConversationRow } from "./conversation-row";
import { EmptyList } from "./empty-list";
import { ListSearch } from "./list-search";
import { PostPreview } from "./post-preview";

const TAB_LABELS = { chats: "Chats", requests: "Requests", new: "New chat" };
const MOST_SUGGESTED = 8;

type Row = (Conversation | Correspondent) & { id: number };

export function ListPane(props: {
  inbox: Inbox;
  openId?: number;
  typists: number[];
}): ReactElement {
  const { inbox, openId, typists } = props;
  const { tab, search, sharing } = inbox;
  const { pathname } = useLocation();
  const live = useLiveList(inbox);

  const share = typeof sharing === "object" ? sharing?.id : undefined;

  const paged = usePagedList({ list: live }, ({ list }): ListPage<Row> => ({
    items: (tab === "new" ? list.contacts : list.conversations).map((row) => ({
      ...row,
      id: row.other_user_id,
    })),
    nextHref: list.next && withQuery(pathname, { tab, q: search, share, after: list.next }),
  }));
  const suggested = live.contacts
    .filter((contact) => !paged.items.some(({ id }) => id === contact.other_user_id))
    .slice(0, MOST_SUGGESTED);

  function rowFor(row: Conversation | Correspondent): ReactElement {
    const id = row.other_user_id;
    return (
      <ConversationRow
        key={id}
        row={row}
        href={withQuery(conversationPath(id), { q: search, share })}
        isOpen={id === openId}
        isTyping={typists.includes(id)}
      />
    );
  }

  const Heading = openId ? "h2" : "h1";
  return (
    <section className="inbox-list" aria-label="Conversations">
      <div className="flex flex-col gap-2 px-4 pt-3">
        <div className="flex items-center justify-between">
          <Heading className="text-2xl">Messages</Heading>
          <a
            href={MESSAGE_SETTINGS_PATH}
            className="icon-button -mr-2"
            aria-label="Message settings"
          >
            <Icon name="settings" />
          </a>
        </div>
        {sharing === "unavailable" && (
          <Callout tone="error">That post is no longer available.</Callout>
        )}
        {sharing && sharing !== "unavailable" && !openId && (
          <div className="flex items-center gap-1">
            <PostPreview post={sharing} label="Choose who to send this post to" />
            <a
              href={MESSAGES_PATH}
              className="icon-button -mr-2"
              aria-label="Do not send this post"
            >
              <Icon name="x" />
            </a>
          </div>
        )}
        <ListSearch search={search} kept={{ tab, share }} />
        <div className="-mx-4 *:px-2">
          <Tabs
            label="Message lists"
            tabs={INBOX_TABS.map((name) => ({
              href: withQuery(pathname, { tab: name, q: search, share }),
              label: TAB_LABELS[name],
              current: name === tab,
              count: (name === "requests" && live.request_count) || undefined,
            }))}
          />
        </div>
      </div>

      <div className="relative flex-1 overflow-y-auto p-2">
        {paged.items.length > 0 && <ul>{paged.items.map(rowFor)}</ul>}
        <LoadMore list={paged} />
        {suggested.length > 0 && (
          <>
            <h2 className="px-2 pt-3 pb-1 font-sans text-sm text-muted">Start a conversation</h2>
            <ul>{suggested.map(rowFor)}</ul>
          </>
        )}
        {paged.items.length + suggested.length === 0 && <EmptyList tab={tab} search={search} />}
      </div>
    </section>
  );
}
