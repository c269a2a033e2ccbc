import { sql, type SqlBool } from "kysely";
import { DAY, HOUR, MINUTE } from "~/common/time";
import { notMutedBy } from "~/features/visibility/index.server";
import { defineJob } from "~/platform/jobs/job.server";
import { queueMail } from "~/platform/mail/mailer.server";
import type { Services } from "~/platform/services.server";
import type { Transaction } from "~/platform/transaction.server";
import type { Notification } from "../notification";
import { chosenTopics } from "../preferences.server";
import { selectNotifications, toNotification } from "../queries.server";
import { DEFAULT_PACE, topicOf, type DigestPace } from "../topics";
import { composeDigest } from "./compose-digest.server";
import { digestPace, recordDigestSent } from "./pace.server";
import { takesDigests } from "./takes-digests.server";

/** How long something stays unread before it counts as missed. */
const GRACE = 30 * MINUTE;

/** Members who have unsubscribed are visited on every run, to drop what is waiting. */
const LEAST_GAP: Record<DigestPace, number> = {
  hourly: HOUR,
  daily: DAY,
  weekly: 7 * DAY,
  never: 0,
};

// A bound value would keep the partial index from being used.
const AWAITS_MAIL = sql<SqlBool>`awaits_mail = 1`;

export const sendDigests = defineJob({
  name: "send-digests",
  every: 5 * MINUTE,
  async run(services, _, { signal }) {
    for (const memberId of await membersDue(services)) {
      signal.throwIfAborted();
      await services.transact((tx) => sendDigest(tx, memberId));
    }
  },
});

async function membersDue({ db, now }: Services): Promise<number[]> {
  const waiting = await db
    .selectFrom("notifications")
    .leftJoin("digest_settings", "digest_settings.member_id", "notifications.member_id")
    .select(["notifications.member_id as id", "pace", "last_sent_at as lastSentAt"])
    .distinct()
    .where(AWAITS_MAIL)
    .where("created_at", "<=", now() - GRACE)
    .execute();

  return waiting
    .filter(({ pace, lastSentAt }) => now() - (lastSentAt ?? 0) >= LEAST_GAP[pace ?? DEFAULT_PACE])
    .map(({ id }) => id);
}

/** The mail is queued in the transaction that clears its items, so none is mailed twice. */
async function sendDigest(tx: Transaction, memberId: number): Promise<void> {
  const missed = await takeMissed(tx, memberId);
  const member = await tx.db
    .selectFrom("members")
    .select(["id", "full_name as name", "email", "email_verified_at as emailVerifiedAt"])
    .where("id", "=", memberId)
    .where("suspended_at", "is", null)
    .executeTakeFirst();

  if (!member || missed.length === 0 || !takesDigests(tx.config, member)) return;
  if ((await digestPace(tx.db, memberId)) === "never") return;

  await queueMail(tx, composeDigest(tx.config, member, missed));
  await recordDigestSent(tx, memberId);
}

/** Mutes and preferences are applied again, because they may have changed during the wait. */
async function takeMissed({ db }: Transaction, memberId: number): Promise<Notification[]> {
  const rows = await selectNotifications(db)
    .where("member_id", "=", memberId)
    .where(AWAITS_MAIL)
    .where((row) => row.or([row("actor_id", "is", null), notMutedBy(memberId, "actor_id")]))
    .orderBy("notifications.created_at", "desc")
    .orderBy("notifications.id", "desc")
    .execute();
  await db
    .updateTable("notifications")
    .set({ awaits_mail: 0 })
    .where("member_id", "=", memberId)
    .where(AWAITS_MAIL)
    .execute();

  const { email: wanted } = await chosenTopics(db, memberId);
  return rows.map(toNotification).filter(({ type, subtype }) => {
    const topic = topicOf(type, subtype);
    return topic === null || wanted.includes(topic);
  });
}
