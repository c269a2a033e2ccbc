import { withFilters } from "~/features/network/schema";
import { DIRECTORY_PATH } from "../paths";

export const SORTS = { soonest: "Soonest", price: "Lowest price", rating: "Top rated" } as const;

/** In rupees for 15 minutes. Left as it is, it filters nobody out. */
export const PRICE_RANGE = { min: 0, max: 10_000 };

export interface DirectoryChoices {
  q: string;
  category: string[];
  followers: string[];
  min: number;
  max: number;
  sort: keyof typeof SORTS;
}

export const NO_FILTERS = { category: [], followers: [], ...PRICE_RANGE };

export function filtersByPrice({ min, max }: DirectoryChoices): boolean {
  return min !== PRICE_RANGE.min || max !== PRICE_RANGE.max;
}

/** As query parameters, with the defaults left out. */
export function choiceEntries({
  q,
  category,
  followers,
  min,
  max,
  sort,
}: DirectoryChoices): string[][] {
  return [
    q && ["q", q],
    ...category.map((name) => ["category", name]),
    ...followers.map((band) => ["followers", band]),
    min !== PRICE_RANGE.min && ["min", String(min)],
    max !== PRICE_RANGE.max && ["max", String(max)],
    sort !== "soonest" && ["sort", sort],
  ].filter((entry) => Array.isArray(entry));
}

export function directoryPath(choices: DirectoryChoices, path: string = DIRECTORY_PATH): string {
  return withFilters(path, choiceEntries(choices));
}
