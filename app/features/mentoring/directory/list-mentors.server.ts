import { sql, type Expression, type RawBuilder, type SqlBool } from "kysely";
import type { Db } from "~db/database";
import { jsonList } from "~db/dialect";
import { prepared, type Placeholders } from "~db/prepared";
import { traitGroups } from "~/features/network/index.server";
import { withFilters } from "~/features/network/schema";
import { visibleTo } from "~/features/visibility/index.server";
import type { Caller } from "~/platform/operation.server";
import type { Viewer } from "~/platform/viewer.server";
import { refreshExpiredListings } from "../listings.server";
import { DIRECTORY_PATH } from "../paths";
import { cardsFor, LISTING_COLUMNS, type ListingRow, type MentorCard } from "./cards.server";
import { choiceEntries, filtersByPrice, type DirectoryChoices } from "./choices";

const PAGE_SIZE = 20;

interface Search {
  viewerId: number;
  patterns: string;
  categories: string;
  bands: string;
  least: number;
  most: number;
  afterKey: number;
  afterId: number;
}

function hasAnyTrait(traits: Expression<string>): RawBuilder<SqlBool> {
  return sql`(${traits} = '[]' or exists (select 1 from member_traits
    where member_traits.member_id = mentors.member_id and trait in ${jsonList(traits)}))`;
}

/** Walks the index of the sort, and stops when the page is full. */
function sortedBy(
  key: "next_free_at" | "quarter_price" | "rating",
  direction: "asc" | "desc",
): (db: Db, search: Search) => Promise<(ListingRow & { key: number | null })[]> {
  const beyond = sql.raw(direction === "asc" ? ">" : "<");
  return prepared((db, $: Placeholders<Search>) =>
    db
      .selectFrom("mentors")
      .select([...LISTING_COLUMNS, `${key} as key`])
      .where(sql<SqlBool>`(${sql.ref(key)}, member_id) ${beyond} (${$.afterKey}, ${$.afterId})`)
      .where("last_free_at", "is not", null)
      // The sum keeps the planner from leaving the sort's index for the price's.
      .where(sql<SqlBool>`quarter_price + 0 between ${$.least} and ${$.most}`)
      .where(
        sql<SqlBool>`not exists (select 1 from ${jsonList($.patterns)} as pattern
        where search_text not like pattern.value escape '!')`,
      )
      .where(hasAnyTrait($.categories))
      .where(hasAnyTrait($.bands))
      .where(visibleTo($.viewerId, "mentors.member_id"))
      .orderBy(key, direction)
      .orderBy("member_id", direction)
      .limit(PAGE_SIZE + 1),
  );
}

const ORDERS = {
  soonest: { query: sortedBy("next_free_at", "asc"), beginning: -1 },
  price: { query: sortedBy("quarter_price", "asc"), beginning: -1 },
  rating: { query: sortedBy("rating", "desc"), beginning: Number.MAX_SAFE_INTEGER },
};

/** Only mentors with a slot that can be booked now. */
export async function listMentors(
  { services, viewer }: Caller<Viewer>,
  choices: DirectoryChoices,
  cursor?: string | null,
): Promise<{ items: MentorCard[]; nextHref: string | null }> {
  await refreshExpiredListings(services);

  const { query, beginning } = ORDERS[choices.sort];
  const [, afterKey = beginning, afterId = 0] = /^(\d{1,15})_(\d{1,15})$/.exec(cursor ?? "") ?? [];
  const traits = traitGroups({ ...choices, city: [], language: [] }).flat();
  const traitsOf = (name: string): string =>
    JSON.stringify(traits.filter((trait) => trait.startsWith(name)));
  const words = choices.q.toLowerCase().match(/[^\s@#,]+/g) ?? [];

  const rows = await query(services.db, {
    viewerId: viewer.id,
    patterns: JSON.stringify(words.map((word) => `%${word.replace(/[%_!]/g, "!$&")}%`)),
    categories: traitsOf("category:"),
    bands: traitsOf("followers:"),
    least: choices.min * 100,
    most: filtersByPrice(choices) ? choices.max * 100 : Number.MAX_SAFE_INTEGER,
    afterKey: Number(afterKey),
    afterId: Number(afterId),
  });

  const last = rows.length > PAGE_SIZE ? rows[PAGE_SIZE - 1] : undefined;
  return {
    items: await cardsFor(services.db, rows.slice(0, PAGE_SIZE), viewer.timeZone),
    nextHref: last
      ? withFilters(DIRECTORY_PATH, [
          ...choiceEntries(choices),
          ["after", `${last.key}_${last.id}`],
        ])
      : null,
  };
}
