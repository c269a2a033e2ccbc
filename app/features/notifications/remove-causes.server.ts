import { sql } from "kysely";
import type { Db } from "~db/database";
import { commentAnchor } from "./happening.server";

/** A notification that was deleted or changed. */
export interface Touched {
  id: number;
  memberId: number;
  inApp: number;
}

interface WhichCauses {
  subject?: string;
  subtype?: string;
  memberId?: number;
  actorId?: number;
  commentId?: number;
}

/** Removes causes from their groups, leaving each group as if they had never happened. */
export async function removeCauses(db: Db, which: WhichCauses): Promise<Touched[]> {
  const { subject, subtype, memberId, actorId, commentId } = which;
  const groups = db
    .selectFrom("notifications")
    .select("id")
    .where((row) => row.and({ subject, subtype, member_id: memberId }));

  const removed = await db
    .deleteFrom("notification_causes")
    .where((row) => row.and({ actor_id: actorId, comment_id: commentId }))
    .$if(Boolean(subject ?? memberId), (causes) => causes.where("notification_id", "in", groups))
    .returning("notification_id")
    .execute();

  const touched = [];
  for (const id of new Set(removed.map((cause) => cause.notification_id))) {
    touched.push(await regroup(db, id));
  }
  return touched;
}

async function regroup(db: Db, id: number): Promise<Touched> {
  const group = await db
    .selectFrom("notifications")
    .select(["id", "member_id as memberId", "in_app as inApp", "target_url", "unread_from"])
    .where("id", "=", id)
    .executeTakeFirstOrThrow();
  const causes = db.selectFrom("notification_causes").where("notification_id", "=", id);
  const newestFirst = causes.orderBy("id", "desc").limit(1);

  const latest = await newestFirst.selectAll().executeTakeFirst();
  if (!latest) {
    await db.deleteFrom("notifications").where("id", "=", id).execute();
    return group;
  }

  const isSeen = latest.id < (group.unread_from ?? 0);
  await db
    .updateTable("notifications")
    .set({
      actor_id: latest.actor_id,
      second_actor_id: newestFirst.select("actor_id").where("actor_id", "<>", latest.actor_id),
      tally: causes.select(sql<number>`count(distinct actor_id)`.as("tally")),
      content: latest.content,
      target_url: group.target_url.replace(/#.*|$/, commentAnchor(latest.comment_id)),
      created_at: latest.created_at,
      ...(isSeen && { is_read: 1, awaits_mail: 0 }),
    })
    .where("id", "=", id)
    .execute();
  return group;
}
