import { withQuery } from "~/common/paths";

export const SEARCH_PATH = "/dashboard/profile/search";

export const SEARCH_TABS = { all: "All", people: "People", posts: "Posts", hashtags: "Hashtags" };
export type SearchTab = keyof typeof SEARCH_TABS;

export function searchPath(query: string, tab: SearchTab = "all"): string {
  return withQuery(SEARCH_PATH, { q: query, tab: tab === "all" ? undefined : tab });
}
