import { prepared, type Placeholders } from "~db/prepared";
import type { Transaction } from "~/platform/transaction.server";
import { subjectOf } from "./happening.server";
import type { BookingSubtype, NetworkType, PostSubtype } from "./notification";
import { countUnreadNotifications } from "./queries.server";
import { removeCauses, type Touched } from "./remove-causes.server";

export type Withdrawal =
  /** Everything about a post or, with more fields, only the causes that match them. */
  | { postId: number; subtype?: PostSubtype; actorId?: number; commentId?: number; to?: number }
  | { type: NetworkType | "direct_message"; to: number; actorId: number }
  | { bookingId: number; subtype?: BookingSubtype }
  | { key: string }
  /** Everything that a member caused, for everybody or for one member. */
  | { causedBy: number; to?: number };

const TOUCHED = ["id", "member_id as memberId", "in_app as inApp"] as const;

const deleteAbout = prepared((db, $: Placeholders<{ subject: string; subtype: string | null }>) =>
  db
    .deleteFrom("notifications")
    .where("subject", "=", $.subject)
    .where((row) => row("subtype", "=", row.fn.coalesce($.subtype, "subtype")))
    .returning(TOUCHED),
);

const deleteOwn = prepared((db, $: Placeholders<{ subject: string; memberId: number }>) =>
  db
    .deleteFrom("notifications")
    .where("subject", "=", $.subject)
    .where("subtype", "=", "")
    .where("member_id", "=", $.memberId)
    .returning(TOUCHED),
);

/** Takes notifications back from the bell, and from any push or mail that has not gone yet. */
export async function withdrawNotification(tx: Transaction, which: Withdrawal): Promise<void> {
  const shown = (await remove(tx, which)).filter(({ inApp }) => inApp);

  for (const memberId of new Set(shown.map((row) => row.memberId))) {
    tx.emit(memberId, "notifications_withdrawn", {
      notification_ids: shown.filter((row) => row.memberId === memberId).map(({ id }) => id),
      unread_count: await countUnreadNotifications(tx.db, memberId),
    });
  }
}

async function remove({ db }: Transaction, which: Withdrawal): Promise<Touched[]> {
  if ("type" in which) {
    return deleteOwn(db, {
      subject: subjectOf.actor(which.type, which.actorId),
      memberId: which.to,
    });
  }
  if ("key" in which) return deleteAbout(db, { subject: subjectOf.key(which.key), subtype: null });

  if ("causedBy" in which) {
    const { causedBy, to } = which;
    const regrouped = await removeCauses(db, { actorId: causedBy, memberId: to });
    const deleted = await db
      .deleteFrom("notifications")
      .where("actor_id", "=", causedBy)
      .$if(to !== undefined, (query) => query.where("member_id", "=", to ?? 0))
      .returning(TOUCHED)
      .execute();
    return [...regrouped, ...deleted];
  }

  const subtype = which.subtype ?? null;
  if ("bookingId" in which) {
    return deleteAbout(db, { subject: subjectOf.booking(which.bookingId), subtype });
  }

  const subject = subjectOf.post(which.postId);
  const isWhole = [which.actorId, which.commentId, which.to].every((id) => id === undefined);
  return isWhole
    ? deleteAbout(db, { subject, subtype })
    : removeCauses(db, { ...which, subject, memberId: which.to });
}
