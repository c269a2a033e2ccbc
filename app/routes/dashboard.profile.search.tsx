import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { TrendsCard } from "~/features/news/components/trends-card";
import { risingHashtags } from "~/features/news/index.server";
import { CATEGORIES } from "~/features/profiles/schema";
import { CategorySearches } from "~/features/search/components/category-searches";
import { SearchBox } from "~/features/search/components/search-box";
import { Results } from "~/features/search/components/search-results";
import { searchSite } from "~/features/search/index.server";
import type { SearchResults } from "~/features/search/results";
import { memberLoader } from "~/http/loader.server";
import { ERROR_PREFIX, type PageHandle } from "~/ui/document-title";

export const handle: PageHandle<SearchResults> = {
  title: ({ query, problem }) =>
    problem ? `${ERROR_PREFIX}Search` : query ? `${query} · Search` : "Search",
};

export const loader = memberLoader(async (visit) => {
  const results = await searchSite(visit, visit.url);
  const browse = results.query
    ? null
    : { trends: await risingHashtags(visit.services.db, visit.viewer.id), categories: CATEGORIES };
  return { ...results, browse };
});

export default function Search(): ReactElement {
  const { browse, ...results } = useLoaderData<typeof loader>();

  return (
    <div className="page">
      <h1>Search</h1>
      <SearchBox query={results.query} tab={results.tab} problem={results.problem} />
      {browse ? (
        <>
          <TrendsCard trends={browse.trends} />
          <CategorySearches categories={browse.categories} />
        </>
      ) : (
        !results.problem && <Results results={results} />
      )}
    </div>
  );
}
