import { sql, type Expression, type SqlBool } from "kysely";
import { prepared, type Placeholders } from "~db/prepared";
import { defineOperation, signedIn } from "~/platform/operation.server";
import type { Filter } from "./filters";
import type { NotificationList } from "./notification";
import { countUnreadNotifications, selectNotifications, toNotification } from "./queries.server";
import { listSchema } from "./schema";

interface PageOfList {
  memberId: number;
  beforeTime: number;
  beforeId: number;
  limit: number;
}

const pageWhere = (matches: Expression<SqlBool>) =>
  prepared((db, $: Placeholders<PageOfList>) =>
    selectNotifications(db)
      .where("member_id", "=", $.memberId)
      .where("in_app", "=", 1)
      .where(matches)
      .where(
        sql<SqlBool>`(notifications.created_at, notifications.id) < (${$.beforeTime}, ${$.beforeId})`,
      )
      .orderBy("notifications.created_at", "desc")
      .orderBy("notifications.id", "desc")
      .limit($.limit),
  );

const PAGES = {
  all: pageWhere(sql`true`),
  unread: pageWhere(sql`is_read = 0`),
  posts: pageWhere(sql`type = 'post_interaction'`),
  connections: pageWhere(
    sql`type in ('follow', 'friend_request', 'mutual_friend', 'connection_accepted', 'connection_rejected')`,
  ),
  bookings: pageWhere(sql`type = 'booking'`),
} satisfies Record<Filter, unknown>;

/** Newest first. A group that grows moves to the top, so later pages never repeat it. */
export const listNotifications = defineOperation({
  input: listSchema,
  access: signedIn,
  limit: { name: "notification lists", most: 120, seconds: 60 },
  async run({ services: { db }, viewer }, { filter, before, limit }): Promise<NotificationList> {
    const [beforeTime = Number.MAX_SAFE_INTEGER, beforeId = 0] =
      before?.split("-").map(Number) ?? [];
    const rows = await PAGES[filter](db, {
      memberId: viewer.id,
      beforeTime,
      beforeId,
      limit: limit + 1,
    });
    const last = rows.length > limit ? rows[limit - 1] : undefined;

    return {
      notifications: rows.slice(0, limit).map(toNotification),
      unread_count: await countUnreadNotifications(db, viewer.id),
      next_cursor: last ? `${last.createdAt}-${last.id}` : null,
    };
  },
});
