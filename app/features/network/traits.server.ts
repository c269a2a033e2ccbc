import { followerBandOf } from "~/features/profiles/index.server";
import { categoryKey, cityKey, splitLanguages } from "~/features/profiles/schema";
import type { Transaction } from "~/platform/transaction.server";
import { FILTER_NAMES, type FilterName, type Filters } from "./filters";

/** Every member has it, so that a search with no filter reads the same index as any other. */
const EVERYONE = "everyone";

const KEY_OF: Record<FilterName, (value: string) => string> = {
  city: cityKey,
  category: categoryKey,
  followers: String,
  language: String,
};

/** The traits that filters stand for: a group for each. Never empty. */
export function traitGroups(filters: Filters): string[][] {
  const groups = FILTER_NAMES.map((name) =>
    filters[name].map((value) => `${name}:${KEY_OF[name](value)}`),
  ).filter((group) => group.length > 0);
  return groups.length > 0 ? groups : [[EVERYONE]];
}

export async function rebuildTraits(
  { db }: Transaction,
  { memberId }: { memberId: number },
): Promise<void> {
  const profile = await db
    .selectFrom("profiles")
    .select(["city", "languages", "followers"])
    .where("member_id", "=", memberId)
    .executeTakeFirstOrThrow();
  const categories = await db
    .selectFrom("member_categories")
    .select("name")
    .where("member_id", "=", memberId)
    .execute();

  const traits = traitGroups({
    city: profile.city ? [profile.city] : [],
    category: categories.map(({ name }) => name),
    followers: [followerBandOf(profile.followers).value],
    language: splitLanguages(profile.languages),
  }).flat();

  await db.deleteFrom("member_traits").where("member_id", "=", memberId).execute();
  await db
    .insertInto("member_traits")
    .values([...new Set([EVERYONE, ...traits])].map((trait) => ({ trait, member_id: memberId })))
    .execute();
}
