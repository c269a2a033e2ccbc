import { sql } from "kysely";
import type { z } from "zod";
import type { Db } from "~db/database";
import { prepared, type Placeholders } from "~db/prepared";
import { excerpt } from "~/common/text";
import { visibleTo } from "~/features/visibility/index.server";
import { defineOperation, signedIn } from "~/platform/operation.server";
import type { ConversationList } from "./events";
import { recordDelivered } from "./mark-delivered.server";
import { isoTime, statusOf } from "./message-rows.server";
import { nameMatches, namePattern } from "./name-search.server";
import { READING } from "./rate-limits.server";
import { conversationListSchema } from "./schema";

const PAGE = 20;
const MOST_PREVIEW_CHARACTERS = 100;

export const getConversations = defineOperation({
  input: conversationListSchema,
  access: signedIn,
  limit: READING,
  async run({ services, viewer }, which) {
    await recordDelivered(services, viewer.id);
    return listConversations(services.db, viewer.id, which);
  },
});

interface PageValues {
  memberId: number;
  folder: ConversationList["folder"];
  pattern: string;
  lastAt: number;
  otherId: number;
}

const conversationPage = prepared((db, $: Placeholders<PageValues>) =>
  db
    .selectFrom("conversation_sides as side")
    .innerJoin("members", "members.id", "side.other_id")
    .innerJoin("messages", (join) =>
      join
        .onRef("messages.conversation_id", "=", "side.conversation_id")
        .onRef("messages.position", "=", "side.last_position"),
    )
    .select(["other_id", "full_name", "avatar_id", "unread_count", "last_at"])
    .select(["sender_id", "kind", "content", "delivered_at", "read_at"])
    .where("member_id", "=", $.memberId)
    .where("folder", "=", $.folder)
    .where(sql<boolean>`(last_at, other_id) < (${$.lastAt}, ${$.otherId})`)
    .where(nameMatches($.pattern))
    .where(visibleTo($.memberId, "other_id"))
    .orderBy("last_at", "desc")
    .orderBy("other_id", "desc")
    .limit(PAGE + 1),
);

const requestTotal = prepared((db, $: Placeholders<{ memberId: number }>) =>
  db
    .selectFrom("conversation_sides")
    .select(({ fn }) => fn.countAll<number>().as("total"))
    .where("member_id", "=", $.memberId)
    .where("folder", "=", "requests")
    .where(visibleTo($.memberId, "other_id")),
);

/** Newest first. */
export async function listConversations(
  db: Db,
  memberId: number,
  { folder, search, before }: z.output<typeof conversationListSchema>,
): Promise<ConversationList> {
  const [, lastAt = Number.MAX_SAFE_INTEGER, otherId = 0] =
    /^(\d+)-(\d+)$/.exec(before ?? "") ?? [];
  const rows = await conversationPage(db, {
    memberId,
    folder,
    pattern: namePattern(search),
    lastAt: Number(lastAt),
    otherId: Number(otherId),
  });
  const last = rows.length > PAGE ? rows[PAGE - 1] : undefined;

  return {
    folder,
    search,
    conversations: rows.slice(0, PAGE).map((row) => ({
      other_user_id: row.other_id,
      other_user_name: row.full_name,
      other_user_profile_pic: row.avatar_id,
      unread_count: row.unread_count,
      last_message: {
        sender_id: row.sender_id,
        message_type: row.kind,
        content: excerpt(row.content, MOST_PREVIEW_CHARACTERS),
        created_at: isoTime(row.last_at),
        status: statusOf(row),
      },
    })),
    next: last ? `${last.last_at}-${last.other_id}` : null,
    request_count: await countRequests(db, memberId),
  };
}

export async function countRequests(db: Db, memberId: number): Promise<number> {
  const [row] = await requestTotal(db, { memberId });
  return row?.total ?? 0;
}
