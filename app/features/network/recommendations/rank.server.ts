import { sql } from "kysely";
import type { Db } from "~db/database";
import { jsonList } from "~db/dialect";
import { prepared, type Placeholders } from "~db/prepared";
import { likelyMatches, newestMatches, type Batch, type IdRange } from "./candidates.server";
import {
  hasTraits,
  recommendable,
  traitValues,
  type Asker,
  type TraitValues,
} from "./eligible.server";
import { score, type Signals } from "./score";

export type Ranked = Signals & { id: number; score: number };

/** A round's range of member ids and, part-way through it, the last member shown. */
export type Place = IdRange & { last?: { score: number; id: number } };

export const START: Place = { least: 0, before: Number.MAX_SAFE_INTEGER };

const ROUND_SIZE = 30;
const MOST_ROUNDS_PER_PAGE = 2;

const signalRows = prepared((db, $: Placeholders<Asker & TraitValues & { ids: string }>) =>
  db
    .selectFrom("members")
    .innerJoin("profiles", "profiles.member_id", "members.id")
    .select([
      "id",
      "followers",
      "active_at as activeAt",
      "created_at as joinedAt",
      sql<number>`(select count(*) from member_categories
        where member_id = members.id
        and category in (select category from member_categories where member_id = ${$.viewerId}))`.as(
        "sharedCategories",
      ),
    ])
    .where("id", "in", jsonList<number>($.ids))
    .where(hasTraits($, "members.id"))
    .where(recommendable($)),
);

/** Filters, with the newest members who match them: the first round needs those, as does the count. */
export interface Search {
  groups: string[][];
  newest: Batch;
}

export async function startSearch(db: Db, asker: Asker, groups: string[][]): Promise<Search> {
  const newest = await newestMatches(db, asker, { groups, range: START, most: ROUND_SIZE });
  return { groups, newest };
}

/**
 * Ranks members a round at a time, so that the work does not grow with the site. The first round
 * holds the likely matches and the newest members; each later one holds the next newest. Paging on
 * reaches everyone once.
 */
export async function rankMembers(
  db: Db,
  asker: Asker,
  { groups, newest, start, most }: Search & { start: Place; most: number },
): Promise<{ ranked: Ranked[]; next: Place | null }> {
  const likely = await likelyMatches(db, asker.viewerId);
  const ranked: Ranked[] = [];
  let place = start;

  for (let round = 0; round < MOST_ROUNDS_PER_PAGE; round++) {
    // A round that has begun keeps its range, even if more members have since come to match in it.
    const size = place.last ? ROUND_SIZE * 4 : ROUND_SIZE;
    const batch =
      place === START
        ? newest
        : await newestMatches(db, asker, { groups, range: place, most: size });
    const ids = batch.ids.filter((id) => !likely.has(id));
    if (place.before === START.before) ids.push(...likely.keys());

    const rows = await signalRows(db, {
      ...asker,
      ...traitValues(groups),
      ids: JSON.stringify(ids),
    });
    const { last } = place;
    const waiting = rows
      .map((row) => {
        const signals = { ...row, mutualConnections: likely.get(row.id) ?? 0 };
        return { ...signals, score: score(signals, asker.now) };
      })
      .filter((member) => !last || compare(last, member) < 0)
      .sort(compare);

    const taken = waiting.splice(0, most - ranked.length);
    ranked.push(...taken);
    if (waiting.length > 0) {
      const next = taken.length > 0 ? { ...place, least: batch.least, last: taken.at(-1) } : place;
      return { ranked, next };
    }
    if (batch.least === 0) return { ranked, next: null };

    place = { least: 0, before: batch.least };
  }
  return { ranked, next: place };
}

function compare(one: NonNullable<Place["last"]>, other: NonNullable<Place["last"]>): number {
  return other.score - one.score || other.id - one.id;
}
