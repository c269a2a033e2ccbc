import type { Db } from "~db/database";
import { prepared, type Placeholders } from "~db/prepared";
import type { Transaction } from "~/platform/transaction.server";
import { DEFAULT_PACE, type DigestPace } from "../topics";

const savedPace = prepared((db, $: Placeholders<{ memberId: number }>) =>
  db.selectFrom("digest_settings").select("pace").where("member_id", "=", $.memberId),
);

export async function digestPace(db: Db, memberId: number): Promise<DigestPace> {
  const [saved] = await savedPace(db, { memberId });
  return saved?.pace ?? DEFAULT_PACE;
}

export function setDigestPace(tx: Transaction, memberId: number, pace: DigestPace): Promise<void> {
  return changeSettings(tx, memberId, { pace });
}

export function recordDigestSent(tx: Transaction, memberId: number): Promise<void> {
  return changeSettings(tx, memberId, { last_sent_at: tx.now });
}

async function changeSettings(
  tx: Transaction,
  memberId: number,
  change: { pace: DigestPace } | { last_sent_at: number },
): Promise<void> {
  await tx.db
    .insertInto("digest_settings")
    .values({ member_id: memberId, pace: DEFAULT_PACE, ...change })
    .onConflict((conflict) => conflict.column("member_id").doUpdateSet(change))
    .execute();
}
