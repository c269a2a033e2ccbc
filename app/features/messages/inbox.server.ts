import type { Db } from "~db/database";
import { excerpt, tidyLine } from "~/common/text";
import { isRefusal, type Refusal } from "~/platform/refusal.server";
import type { Services } from "~/platform/services.server";
import { randomToken } from "~/platform/tokens.server";
import type { Viewer } from "~/platform/viewer.server";
import { listContacts } from "./contacts.server";
import { countRequests, listConversations } from "./conversations.server";
import type { Conversation, Correspondent, History, SharedPost } from "./events";
import { readHistory } from "./history.server";
import { MOST_SEARCH_CHARACTERS } from "./limits";
import { recordDelivered } from "./mark-delivered.server";
import { recordRead } from "./mark-read.server";
import { sharedPosts } from "./message-rows.server";
import { INBOX_TABS, type InboxTab } from "./paths";
import { countUnreadMessages } from "./unread.server";

export interface InboxList {
  conversations: Conversation[];
  /** Connections: all of them under New, and in a short list of chats the ones not yet in it. */
  contacts: Correspondent[];
  next: string | null;
  request_count: number;
}

export interface Inbox {
  tab: InboxTab;
  search: string;
  list: InboxList;
  /** The post that the member came to send, or "unavailable" if they may not see it. */
  sharing: SharedPost | "unavailable" | null;
}

export interface OpenInbox extends Inbox {
  history: History;
  /** For the form, so that submitting it twice sends one message. */
  tempId: string;
  /** The layout counts at the same time as this page marks messages read, so it counts again. */
  unreadMessages: number;
}

interface Reader {
  services: Services;
  viewer: Viewer;
  url: URL;
}

const FEW_CHATS = 6;

export async function loadInbox(reader: Reader, usualTab: InboxTab = "chats"): Promise<Inbox> {
  const { services, viewer, url } = reader;
  const tab = INBOX_TABS.find((name) => name === url.searchParams.get("tab")) ?? usualTab;
  const search = excerpt(tidyLine(url.searchParams.get("q") ?? ""), MOST_SEARCH_CHARACTERS);
  const before = url.searchParams.get("after");

  await recordDelivered(services, viewer.id);
  return {
    tab,
    search,
    list: await listOf(services.db, viewer.id, tab, { search, before }),
    sharing: await postToShare(reader),
  };
}

/** `isOnScreen` is false when script asks, since script knows better when a message was seen. */
export async function loadOpenInbox(
  reader: Reader,
  otherId: number,
  isOnScreen: boolean,
): Promise<OpenInbox | Refusal> {
  const { services, viewer, url } = reader;
  const pair = { memberId: viewer.id, otherId };

  const history = await readHistory(services, pair, numberIn(url, "before"));
  if (isRefusal(history)) return history;

  if (isOnScreen && history.unread_count > 0) {
    await services.transact((tx) => recordRead(tx, pair, history.messages.at(-1)?.position ?? 0));
  }
  return {
    ...(await loadInbox(reader, history.request === "waiting" ? "requests" : "chats")),
    history,
    tempId: randomToken(12),
    unreadMessages: await countUnreadMessages(services.db, viewer.id),
  };
}

async function listOf(
  db: Db,
  memberId: number,
  tab: InboxTab,
  page: { search: string; before: string | null },
): Promise<InboxList> {
  if (tab === "new") {
    const request_count = await countRequests(db, memberId);
    return { conversations: [], ...(await listContacts(db, memberId, page)), request_count };
  }

  const list = await listConversations(db, memberId, { ...page, folder: tab });
  const hasRoom = tab === "chats" && !page.before && list.conversations.length < FEW_CHATS;
  return { ...list, contacts: hasRoom ? (await listContacts(db, memberId, page)).contacts : [] };
}

async function postToShare({ services, viewer, url }: Reader): Promise<Inbox["sharing"]> {
  if (!url.searchParams.has("share")) return null;

  const [post] = await sharedPosts(services.db, viewer.id, [{ post_id: numberIn(url, "share") }]);
  return post ?? "unavailable";
}

function numberIn(url: URL, name: string): number | null {
  const value = Number(url.searchParams.get(name));
  return Number.isSafeInteger(value) && value > 0 ? value : null;
}
