import type { Db } from "~db/database";
import { prepared, type Placeholders } from "~db/prepared";
import type { Draft } from "./happening.server";

interface Entry extends Draft {
  inApp: number;
  awaitsMail: number;
  now: number;
}

const upsertNotification = prepared((db, $: Placeholders<Entry & { tally: number }>) => {
  const latest = {
    actor_id: $.actorId,
    tally: $.tally,
    message: $.message,
    content: $.content,
    target_url: $.targetUrl,
    in_app: $.inApp,
    awaits_mail: $.awaitsMail,
    created_at: $.now,
  };

  return db
    .insertInto("notifications")
    .values({
      member_id: $.memberId,
      type: $.type,
      subtype: $.subtype,
      subject: $.subject,
      ...latest,
    })
    .onConflict((conflict) =>
      conflict.columns(["subject", "subtype", "member_id"]).doUpdateSet({ ...latest, is_read: 0 }),
    )
    .returning("id");
});

const groupSoFar = prepared((db, $: Placeholders<Draft>) =>
  db
    .selectFrom("notifications")
    .select((group) => {
      const byActor = group
        .selectFrom("notification_causes as causes")
        .select("causes.id")
        .whereRef("notification_id", "=", "notifications.id")
        .where("causes.actor_id", "=", $.actorId);
      return [
        "actor_id as actorId",
        "second_actor_id as secondActorId",
        "tally",
        "is_read as isRead",
        "unread_from as unreadFrom",
        group.exists(byActor).as("hasActor"),
        group.exists(byActor.where("comment_id", "=", $.commentId)).as("hasCause"),
      ];
    })
    .where("subject", "=", $.subject)
    .where("subtype", "=", $.subtype)
    .where("member_id", "=", $.memberId),
);

const insertCause = prepared((db, $: Placeholders<Entry & { id: number; actorId: number }>) =>
  db
    .insertInto("notification_causes")
    .values({
      notification_id: $.id,
      actor_id: $.actorId,
      comment_id: $.commentId,
      content: $.content,
      created_at: $.now,
    })
    .returning("id"),
);

const updateGroup = prepared(
  (db, $: Placeholders<{ id: number; secondActorId: number | null; unreadFrom: number | null }>) =>
    db
      .updateTable("notifications")
      .set({ second_actor_id: $.secondActorId, unread_from: $.unreadFrom })
      .where("id", "=", $.id),
);

/** Returns the notification's id, or nothing where the same cause is there already. */
export async function storeNotification(db: Db, entry: Entry): Promise<number | undefined> {
  const { type, actorId } = entry;
  if (type === "post_interaction" && actorId) return joinGroup(db, { ...entry, actorId });

  const [row] = await upsertNotification(db, { ...entry, tally: 1 });
  return row?.id;
}

async function joinGroup(db: Db, cause: Entry & { actorId: number }): Promise<number | undefined> {
  const [group] = await groupSoFar(db, cause);
  if (group?.hasCause) return undefined;

  const entry = { ...cause, tally: (group?.tally ?? 0) + (group?.hasActor ? 0 : 1) };
  const [row] = await upsertNotification(db, entry);
  if (!row) return undefined;
  const [added] = await insertCause(db, { ...entry, id: row.id });

  if (group) {
    await updateGroup(db, {
      id: row.id,
      secondActorId: group.actorId === cause.actorId ? group.secondActorId : group.actorId,
      unreadFrom: group.isRead ? (added?.id ?? null) : group.unreadFrom,
    });
  }
  return row.id;
}
