import { excerpt, tidyLine } from "~/common/text";
import {
  categoryKey,
  categoryName,
  cityKey,
  FOLLOWER_BANDS,
  LANGUAGES,
  LONGEST_CATEGORY,
  LONGEST_CITY,
} from "~/features/profiles/schema";

/** Each is a query parameter, which may repeat. */
export const FILTER_NAMES = ["city", "category", "followers", "language"] as const;
export type FilterName = (typeof FILTER_NAMES)[number];

/** A member must match one value of every filter that has any. */
export type Filters = Record<FilterName, string[]>;

const MOST_VALUES = 50;

/** A value that means nothing is dropped, so that an old or edited link still opens. */
export function readFilters(query: URLSearchParams): Filters {
  const typed = (name: FilterName): string[] =>
    query.getAll(name).slice(0, MOST_VALUES).map(tidyLine);
  const listed = (name: FilterName, choices: readonly string[]): string[] => {
    const wanted = typed(name).map((value) => value.toLowerCase());
    return choices.filter((choice) => wanted.includes(choice.toLowerCase()));
  };

  const categories = typed("category")
    .flatMap((value) => value.split(","))
    .map((name) => categoryName(excerpt(name, LONGEST_CATEGORY * 4)))
    .filter(Boolean);
  const city = typed("city").find(cityKey);

  return {
    city: city ? [excerpt(city, LONGEST_CITY * 4)] : [],
    category: [...new Map(categories.map((name) => [categoryKey(name), name])).values()].slice(
      0,
      MOST_VALUES,
    ),
    followers: listed(
      "followers",
      FOLLOWER_BANDS.map((band) => band.value),
    ),
    language: listed("language", LANGUAGES),
  };
}

export function filterEntries(filters: Filters): [name: FilterName, value: string][] {
  return FILTER_NAMES.flatMap((name) =>
    filters[name].map((value): [FilterName, string] => [name, value]),
  );
}

export function withFilters(path: string, entries: string[][]): string {
  return entries.length > 0 ? `${path}?${new URLSearchParams(entries)}` : path;
}
