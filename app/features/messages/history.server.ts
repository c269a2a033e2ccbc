import { prepared, type Placeholders } from "~db/prepared";
import { defineOperation, signedIn } from "~/platform/operation.server";
import { isRefusal, type Refusal } from "~/platform/refusal.server";
import type { Services } from "~/platform/services.server";
import type { History, Message, SharedPost } from "./events";
import { HISTORY_PAGE } from "./limits";
import { recordDelivered } from "./mark-delivered.server";
import {
  MESSAGE_COLUMNS,
  sharedPosts,
  toMessage,
  toPageMessage,
  type MessageRow,
} from "./message-rows.server";
import { READING } from "./rate-limits.server";
import { historySchema } from "./schema";
import { findStanding, writingFor, type Pair } from "./standing.server";

export const getHistory = defineOperation({
  input: historySchema,
  access: signedIn,
  limit: READING,
  async run({ services, viewer }, { other_user_id: otherId, ...page }) {
    if (!page.before) await recordDelivered(services, viewer.id, { otherId });
    return readPage(services, { memberId: viewer.id, otherId }, page, toMessage);
  },
});

export function readHistory(
  services: Services,
  pair: Pair,
  before?: number | null,
): Promise<History | Refusal> {
  return readPage(services, pair, { before, limit: HISTORY_PAGE }, toPageMessage);
}

const messagesBefore = prepared(
  (db, $: Placeholders<{ conversationId: number; before: number; limit: number }>) =>
    db
      .selectFrom("messages")
      .leftJoin("media", "media.id", "messages.media_id")
      .select(MESSAGE_COLUMNS)
      .where("conversation_id", "=", $.conversationId)
      .where("position", "<", $.before)
      .orderBy("position", "desc")
      .limit($.limit),
);

const REQUEST_IN = { chats: null, requests: "waiting", declined: "declined" } as const;

/** The page of messages that ends just before a position, or with the newest. */
async function readPage<Shape extends Message>(
  { db, now }: Services,
  pair: Pair,
  { before, limit }: { before?: number | null; limit: number },
  present: (row: MessageRow, pair: Pair, posts: SharedPost[]) => Shape,
): Promise<History<Shape> | Refusal> {
  const standing = await findStanding(db, pair);
  if (isRefusal(standing)) return standing;

  const rows = await messagesBefore(db, {
    conversationId: standing.conversationId ?? 0,
    before: before ?? Number.MAX_SAFE_INTEGER,
    limit,
  });
  const posts = await sharedPosts(db, pair.memberId, rows);
  const messages = rows.reverse().map((row) => present(row, pair, posts));

  return {
    other_user_id: pair.otherId,
    other_user_name: standing.name,
    other_user_profile_pic: standing.avatarId,
    messages,
    has_more: (messages[0]?.position ?? 1) > 1,
    unread_count: standing.unreadCount ?? 0,
    writing: await writingFor(db, standing, now()),
    request: REQUEST_IN[standing.folder ?? "chats"],
  };
}
