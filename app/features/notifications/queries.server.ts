import { sql, type SelectQueryBuilder } from "kysely";
import type { Db } from "~db/database";
import { prepared, type Placeholders } from "~db/prepared";
import type { Tables } from "~db/tables";
import type { Notification, NotificationType } from "./notification";
import { wordNotification } from "./wording.server";

export interface NotificationRow {
  id: number;
  type: string;
  subtype: string;
  subject: string;
  message: string | null;
  content: string;
  tally: number;
  targetUrl: string;
  isRead: number;
  createdAt: number;
  actorId: number | null;
  actorName: string | null;
  actorAvatarId: string | null;
  secondActorName: string | null;
}

/** Missed messages are counted when they are told of, since some come or are read in between. */
const TALLY = sql<number>`case when type = 'direct_message' then coalesce((
  select unread_count from conversation_sides as side
  where side.member_id = notifications.member_id and side.other_id = notifications.actor_id
), 1) else tally end`;

export function selectNotifications(
  db: Db,
): SelectQueryBuilder<Pick<Tables, "notifications">, "notifications", NotificationRow> {
  return db
    .selectFrom("notifications")
    .leftJoin("members as actor", "actor.id", "notifications.actor_id")
    .leftJoin("members as second", "second.id", "notifications.second_actor_id")
    .select([
      "notifications.id",
      "type",
      "subtype",
      "subject",
      "message",
      "content",
      TALLY.as("tally"),
      "target_url as targetUrl",
      "is_read as isRead",
      "notifications.created_at as createdAt",
      "actor.id as actorId",
      "actor.full_name as actorName",
      "actor.avatar_id as actorAvatarId",
      "second.full_name as secondActorName",
    ]) as never;
}

export function toNotification(row: NotificationRow): Notification {
  const type = row.type as NotificationType;
  const { actorId, actorName, actorAvatarId } = row;

  return {
    id: row.id,
    type,
    subtype: (row.subtype || null) as Notification["subtype"],
    ...wordNotification({ ...row, type }),
    content: row.content,
    is_read: row.isRead === 1,
    created_at: new Date(row.createdAt).toISOString(),
    post_id: type === "post_interaction" ? Number(row.subject.split(":")[1]) : null,
    targetUrl: row.targetUrl,
    actor: actorId && actorName ? { id: actorId, name: actorName, avatarId: actorAvatarId } : null,
  };
}

const ownNotification = prepared((db, $: Placeholders<{ memberId: number; id: number }>) =>
  selectNotifications(db).where("notifications.id", "=", $.id).where("member_id", "=", $.memberId),
);

export async function findNotification(
  db: Db,
  memberId: number,
  id: number,
): Promise<Notification | undefined> {
  const [row] = await ownNotification(db, { memberId, id });
  return row && toNotification(row);
}

const unreadCount = prepared((db, $: Placeholders<{ memberId: number }>) =>
  db
    .selectFrom("notifications")
    .select((row) => row.fn.countAll<number>().as("count"))
    .where("member_id", "=", $.memberId)
    .where("in_app", "=", 1)
    .where("is_read", "=", 0),
);

export async function countUnreadNotifications(db: Db, memberId: number): Promise<number> {
  const [row] = await unreadCount(db, { memberId });
  return row?.count ?? 0;
}
