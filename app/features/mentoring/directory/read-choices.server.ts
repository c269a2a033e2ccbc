import { parseTypedNumber } from "~/common/numbers";
import { excerpt, fitsIn, tidyLine } from "~/common/text";
import { readFilters } from "~/features/network/schema";
import { PRICE_RANGE, SORTS, type DirectoryChoices } from "./choices";

const LONGEST_SEARCH = 100;

/** What cannot be used is left out of the search, and named in `problem`. */
export function readChoices(query: URLSearchParams): {
  choices: DirectoryChoices;
  problem?: string;
} {
  let problem: string | undefined;

  function price(name: "min" | "max"): number {
    const typed = excerpt(tidyLine(query.get(name) ?? ""), 40);
    const rupees = typed ? parseTypedNumber(typed) : PRICE_RANGE[name];
    if (rupees !== null && rupees < 1e9) return Math.round(rupees);
    problem = `“${typed}” is not a price, so it was left out. Enter rupees, as in 500.`;
    return PRICE_RANGE[name];
  }

  let q = tidyLine(query.get("q") ?? "");
  if (!fitsIn(q, LONGEST_SEARCH))
    [q, problem] = ["", `A search can have at most ${LONGEST_SEARCH} characters.`];

  const [one, other] = [price("min"), price("max")];
  const { category, followers } = readFilters(query);
  const asked = query.get("sort") ?? "";
  const sort = Object.hasOwn(SORTS, asked) ? (asked as DirectoryChoices["sort"]) : "soonest";

  return {
    choices: { q, category, followers, min: Math.min(one, other), max: Math.max(one, other), sort },
    problem,
  };
}
