import { sql } from "kysely";
import { prepared, type Placeholders } from "~db/prepared";
import { notMutedBy, visibleTo } from "~/features/visibility/index.server";
import type { Transaction } from "~/platform/transaction.server";
import { takesDigests } from "./digest/takes-digests.server";
import type { Draft } from "./happening.server";
import { isChannelOn, topicOf, type Channel } from "./topics";

/** How a notification that passed the gate travels. */
export interface Passage {
  actorId: number | null;
  inApp: boolean;
  email: boolean;
  push: boolean;
}

const standing = prepared(
  (db, $: Placeholders<{ memberId: number; actorId: number; topic: string }>) => {
    const saved = (channel: Channel) =>
      db
        .selectFrom("notification_preferences")
        .select("enabled")
        .where("member_id", "=", $.memberId)
        .where("topic", "=", $.topic)
        .where("channel", "=", channel);
    const subscriptions = db
      .selectFrom("sessions")
      .innerJoin("push_subscriptions", "session_id", "sessions.id")
      .select("session_id")
      .where("member_id", "=", $.memberId);

    return db
      .selectFrom("members")
      .leftJoin("members as actor", (join) => join.on("actor.id", "=", $.actorId))
      .select((row) => [
        sql<number | null>`${visibleTo($.memberId, "actor.id")}`.as("visible"),
        sql<number | null>`${notMutedBy($.memberId, "actor.id")}`.as("heard"),
        saved("in_app").as("inApp"),
        saved("email").as("email"),
        saved("push").as("push"),
        row.exists(subscriptions).as("subscribed"),
        "members.email_verified_at as emailVerifiedAt",
      ])
      .where("members.id", "=", $.memberId)
      .where("members.suspended_at", "is", null);
  },
);

/** Applies blocks, suspensions, mutes and preferences. Null means that the member is not told. */
export async function passGate(tx: Transaction, draft: Draft): Promise<Passage | null> {
  const { memberId, actorId, type, subtype } = draft;
  if (actorId === memberId) return null;

  const topic = topicOf(type, subtype);
  const [member] = await standing(tx.db, { memberId, actorId: actorId ?? 0, topic: topic ?? "" });
  if (!member) return null;

  const isHidden = actorId !== null && !member.visible;
  if (isHidden && !endsBooking(draft)) return null;
  if (actorId !== null && !member.heard && type !== "booking") return null;

  const passage = {
    actorId: isHidden ? null : actorId,
    inApp: isChannelOn(topic, "in_app", member.inApp),
    email: takesDigests(tx.config, member) && isChannelOn(topic, "email", member.email),
    push: Boolean(member.subscribed) && isChannelOn(topic, "push", member.push),
  };
  return passage.inApp || passage.email || passage.push ? passage : null;
}

/** A block cancels bookings, and the other party must still learn that the session is off. */
function endsBooking({ type, subtype }: Draft): boolean {
  return type === "booking" && ["cancelled", "user_cancelled", "declined"].includes(subtype);
}
