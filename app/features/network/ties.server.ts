import { sql } from "kysely";
import { prepared, type Placeholders } from "~db/prepared";
import type { Transaction } from "~/platform/transaction.server";

export type Pair = { from: number; to: number };
type NewPair = Pair & { now: number };

function counter(column: "followers" | "following" | "connections") {
  return prepared((db, $: Placeholders<{ memberId: number; by: number }>) =>
    db
      .updateTable("network_counts")
      .set(column, sql`${sql.ref(column)} + ${$.by}`)
      .where("member_id", "=", $.memberId),
  );
}

const countFollowers = counter("followers");
const countFollowing = counter("following");
const countConnections = counter("connections");

export async function startCounts(
  { db }: Transaction,
  { memberId }: { memberId: number },
): Promise<void> {
  await db
    .insertInto("network_counts")
    .values({ member_id: memberId })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

const insertFollow = prepared((db, $: Placeholders<NewPair>) =>
  db
    .insertInto("follows")
    .values({ follower_id: $.from, followed_id: $.to, created_at: $.now })
    .onConflict((conflict) => conflict.doNothing())
    .returning("followed_id"),
);

const deleteFollow = prepared((db, $: Placeholders<Pair>) =>
  db
    .deleteFrom("follows")
    .where("follower_id", "=", $.from)
    .where("followed_id", "=", $.to)
    .returning("followed_id"),
);

/** Returns whether that changed anything. */
export async function storeFollow(tx: Transaction, pair: Pair, on: boolean): Promise<boolean> {
  const changed = await (on ? insertFollow : deleteFollow)(tx.db, { ...pair, now: tx.now });
  if (changed.length === 0) return false;

  const by = on ? 1 : -1;
  await countFollowing(tx.db, { memberId: pair.from, by });
  await countFollowers(tx.db, { memberId: pair.to, by });
  return true;
}

const insertConnection = prepared((db, $: Placeholders<NewPair>) =>
  db
    .insertInto("connections")
    .values({ member_id: $.from, other_id: $.to, created_at: $.now })
    .onConflict((conflict) => conflict.doNothing())
    .returning("other_id"),
);

const deleteConnection = prepared((db, $: Placeholders<Pair>) =>
  db
    .deleteFrom("connections")
    .where("member_id", "=", $.from)
    .where("other_id", "=", $.to)
    .returning("other_id"),
);

export function bothWays({ from, to }: Pair): Pair[] {
  return [
    { from, to },
    { from: to, to: from },
  ];
}

/** Makes or ends a connection, and the two follows that go with it. */
export async function storeConnection(tx: Transaction, pair: Pair, on: boolean): Promise<void> {
  for (const side of bothWays(pair)) {
    const changed = await (on ? insertConnection : deleteConnection)(tx.db, {
      ...side,
      now: tx.now,
    });
    if (changed.length === 0) continue;

    await countConnections(tx.db, { memberId: side.from, by: on ? 1 : -1 });
    await storeFollow(tx, side, on);
  }
}

const insertRequest = prepared((db, $: Placeholders<NewPair>) =>
  db
    .insertInto("connection_requests")
    .values({ sender_id: $.from, receiver_id: $.to, created_at: $.now })
    .onConflict((conflict) => conflict.doNothing())
    .returning("id"),
);

const deleteRequest = prepared((db, $: Placeholders<Pair>) =>
  db
    .deleteFrom("connection_requests")
    .where("sender_id", "=", $.from)
    .where("receiver_id", "=", $.to)
    .returning("id"),
);

/** Returns whether that changed anything. */
export async function storeRequest(tx: Transaction, pair: Pair, on: boolean): Promise<boolean> {
  return (await (on ? insertRequest : deleteRequest)(tx.db, { ...pair, now: tx.now })).length > 0;
}

/** Has both members' open pages reload their lists. */
export function refreshBoth(tx: Transaction, pair: Pair): void {
  for (const { from, to } of bothWays(pair)) {
    tx.emit(from, "recommendations_refresh", { user_id: to });
  }
}

/** Has both members' open pages drop the other's recommendation. */
export function stopRecommending(tx: Transaction, pair: Pair): void {
  for (const { from, to } of bothWays(pair)) {
    tx.emit(from, "recommendation_item_removed", { user_id: to });
  }
}
