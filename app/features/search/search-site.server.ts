import { fitsIn, tidyLine } from "~/common/text";
import type { Caller } from "~/platform/operation.server";
import type { Viewer } from "~/platform/viewer.server";
import { findHashtags } from "./find-hashtags.server";
import { findPeople } from "./find-people.server";
import { findPosts } from "./find-posts.server";
import { SEARCH_TABS, type SearchTab } from "./paths";
import type { SearchResults } from "./results";
import { searchWords } from "./words";

const LONGEST_QUERY = 100;

const SIZES: Record<SearchTab, { people?: number; hashtags?: number; posts?: number }> = {
  all: { people: 4, hashtags: 6, posts: 10 },
  people: { people: 20 },
  posts: { posts: 20 },
  hashtags: { hashtags: 30 },
};

/** Reads `q`, `tab` and the cursor from the address. */
export async function searchSite(
  { services, viewer }: Caller<Viewer>,
  url: URL,
): Promise<SearchResults> {
  const query = tidyLine(url.searchParams.get("q") ?? "");
  const wanted = url.searchParams.get("tab") ?? "";
  const tab = Object.hasOwn(SEARCH_TABS, wanted) ? (wanted as SearchTab) : "all";

  const none = { items: [], nextHref: null };
  const empty: SearchResults = { query, tab, people: none, hashtags: [], posts: none };
  if (!query) return empty;

  if (!fitsIn(query, LONGEST_QUERY)) {
    return { ...empty, problem: `A search can have at most ${LONGEST_QUERY} characters` };
  }
  const words = searchWords(query);
  if (words.length === 0) return empty;

  // The first tab lists a few people and hashtags above its posts, and only its posts go on.
  const isLaterPage = tab === "all" && url.searchParams.has("before");
  const sizes = isLaterPage ? { posts: SIZES.all.posts } : SIZES[tab];
  const search = { db: services.db, viewerId: viewer.id, words, now: services.now(), url };

  return {
    ...empty,
    people: sizes.people ? await findPeople(search, sizes.people) : none,
    hashtags: sizes.hashtags ? await findHashtags(search, sizes.hashtags) : [],
    posts: sizes.posts ? await findPosts(search, sizes.posts) : none,
  };
}
