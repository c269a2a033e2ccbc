import { prepared, type Placeholders } from "~db/prepared";
import type { FollowerSource } from "~db/tables/profiles";
import { defineOccurrence } from "~/platform/feature.server";
import type { Transaction } from "~/platform/transaction.server";

/** A profile was made, or its bio, city, languages, categories or social links changed. */
export const profileChanged = defineOccurrence<{ memberId: number }>("profile-changed");

export async function startProfile(
  tx: Transaction,
  { memberId }: { memberId: number },
): Promise<void> {
  const made = await tx.db
    .insertInto("profiles")
    .values({ member_id: memberId, active_at: tx.now })
    .onConflict((conflict) => conflict.doNothing())
    .returning("member_id")
    .executeTakeFirst();
  if (made) await tx.announce(profileChanged, { memberId });
}

const LEAST_CERTAIN_FIRST: FollowerSource[] = ["self-reported", "imported", "verified"];

/** Ends every change to a profile: it stores the follower total and tells other features. */
export async function finishProfileChange(tx: Transaction, memberId: number): Promise<void> {
  const counts = await tx.db
    .selectFrom("social_links")
    .select(["followers", "followers_source as source"])
    .where("member_id", "=", memberId)
    .where("followers", "is not", null)
    .execute();
  const source = LEAST_CERTAIN_FIRST.find((one) => counts.some((count) => count.source === one));
  const total = counts.reduce((sum, count) => sum + (count.followers ?? 0), 0);

  await tx.db
    .updateTable("profiles")
    .set({ followers: source ? total : null, followers_source: source ?? null })
    .where("member_id", "=", memberId)
    .execute();
  await tx.announce(profileChanged, { memberId });
}

const advanceActivity = prepared((db, $: Placeholders<{ memberId: number; now: number }>) =>
  db
    .updateTable("profiles")
    .set({ active_at: $.now })
    .where("member_id", "=", $.memberId)
    .where("active_at", "<", $.now),
);

/** Call it when a member publishes something. Recommendations favour those who lately did. */
export async function noteActivity(tx: Transaction, memberId: number): Promise<void> {
  await advanceActivity(tx.db, { memberId, now: tx.now });
}
