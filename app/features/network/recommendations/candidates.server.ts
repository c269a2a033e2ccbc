import { sql, type Expression, type RawBuilder } from "kysely";
import type { Db } from "~db/database";
import { prepared, type Placeholders } from "~db/prepared";
import { connectedTo } from "../ties-filter.server";
import {
  hasTraits,
  recommendable,
  traitValues,
  type Asker,
  type TraitValues,
} from "./eligible.server";

/** A member for each path through the viewer's `width` latest connections to as many of theirs. */
export function secondDegree(
  viewerId: Expression<number>,
  width: number,
): RawBuilder<{ id: number }> {
  const latest = (memberId: Expression<unknown>): RawBuilder<unknown> => sql`(
    select other_id from connections where member_id = ${memberId}
    order by created_at desc limit ${sql.lit(width)})`;

  return sql`(select members.id from ${latest(viewerId)} as friend
    join members on members.id in ${latest(sql.ref("friend.other_id"))})`;
}

const nearby = prepared((db, $: Placeholders<{ viewerId: number }>) => {
  const throughConnections = db
    .selectFrom(secondDegree($.viewerId, 12).as("path"))
    .select(["id", (row) => row.fn.countAll<number>().as("paths")])
    .where("id", "<>", $.viewerId)
    .where((row) => row.not(connectedTo($.viewerId, "path.id")))
    .groupBy("id")
    .orderBy("paths", "desc")
    .orderBy("id", "desc")
    .limit(24);
  const inSameCategories = db
    .selectFrom("member_categories")
    .select(["member_id as id", sql.lit(0).as("paths")])
    .where("category", "in", (row) =>
      row.selectFrom("member_categories").select("category").where("member_id", "=", $.viewerId),
    )
    .where((row) => row.not(connectedTo($.viewerId, "member_categories.member_id")))
    .orderBy("member_id", "desc")
    .limit(24);
  const lastActive = db
    .selectFrom("profiles")
    .select(["member_id as id", sql.lit(0).as("paths")])
    .orderBy("active_at", "desc")
    .limit(12);

  return db
    .selectFrom(inSameCategories.as("peers"))
    .selectAll()
    .unionAll(db.selectFrom(lastActive.as("active")).selectAll())
    .unionAll(db.selectFrom(throughConnections.as("known")).selectAll());
});

/**
 * The members most likely to score well, each with how many of the viewer's latest connections lead
 * to them. Not all are recommendable: pending requests are left in, so that sending one does not shift the set between pages.
 */
export async function likelyMatches(db: Db, viewerId: number): Promise<Map<number, number>> {
  return new Map((await nearby(db, { viewerId })).map(({ id, paths }) => [id, paths]));
}

/** Member ids from `least` up to but not including `before`. */
export interface IdRange {
  least: number;
  before: number;
}

type Search = Asker & TraitValues & IdRange & { trait: string; most: number };

const newestWithTrait = prepared((db, $: Placeholders<Search>) =>
  db
    .selectFrom("member_traits")
    .crossJoin("members")
    .select("member_id as id")
    .whereRef("members.id", "=", "member_id")
    .where("trait", "=", $.trait)
    .where("member_id", ">=", $.least)
    .where("member_id", "<", $.before)
    .where(hasTraits($, "member_traits.member_id"))
    .where(recommendable($))
    .orderBy("member_id", "desc")
    .limit($.most),
);

/** How many members are checked against the other filters in one go. */
const MOST_EXAMINED = 1000;

const nthNewest = prepared((db, $: Placeholders<{ trait: string; before: number; skip: number }>) =>
  db
    .selectFrom("member_traits")
    .select("member_id as id")
    .where("trait", "=", $.trait)
    .where("member_id", "<", $.before)
    .orderBy("member_id", "desc")
    .limit(1)
    .offset($.skip),
);

/** The group to walk, which is the one that reaches furthest back within the allowance. */
async function rarestGroup(
  db: Db,
  groups: string[][],
  before: number,
): Promise<{ traits: string[]; reach: number }> {
  if (groups.length === 1) return { traits: groups[0] ?? [], reach: 0 };

  let rarest = { traits: [] as string[], reach: Infinity };
  for (const traits of groups) {
    const skip = Math.ceil(MOST_EXAMINED / traits.length);
    let reach = 0;
    for (const trait of traits) {
      reach = Math.max(reach, (await nthNewest(db, { trait, before, skip }))[0]?.id ?? 0);
    }
    if (reach < rarest.reach) rarest = { traits, reach };
    if (reach === 0) break;
  }
  return rarest;
}

export interface Batch {
  ids: number[];
  /** No match from this id up is missing. It is 0 when there is nobody left to look at. */
  least: number;
}

/** The newest recommendable members in the range who have a trait from every group. */
export async function newestMatches(
  db: Db,
  asker: Asker,
  { groups, range, most }: { groups: string[][]; range: IdRange; most: number },
): Promise<Batch> {
  const { before } = range;
  const { traits, reach } = await rarestGroup(db, groups, before);
  const others = groups.filter((group) => group !== traits);
  const least = Math.max(range.least, reach);

  const search = { ...asker, ...traitValues(others), least, before, most: most + 1 };
  const found = new Set<number>();
  for (const trait of traits) {
    for (const { id } of await newestWithTrait(db, { ...search, trait })) found.add(id);
  }

  const ids = [...found].sort((one, other) => other - one).slice(0, most);
  return { ids, least: found.size > most ? (ids.at(-1) ?? least) : least };
}
