import { useEffect, type ReactElement } from "react";
import { PostList } from "~/features/posts/components/post-list";
import { EmptyState } from "~/ui/empty-state";
import { announce } from "~/ui/live-region";
import { LoadMore, usePagedList } from "~/ui/load-more";
import { Section } from "~/ui/section";
import { Tabs } from "~/ui/tabs";
import { SEARCH_TABS, searchPath, type SearchTab } from "../paths";
import type { SearchResults } from "../results";
import { HashtagChips, HashtagList, PeopleList } from "./result-lists";

export function Results({ results }: { results: SearchResults }): ReactElement {
  const { query, tab, people, hashtags, posts } = results;

  const isEmpty = people.items.length + hashtags.length + posts.items.length === 0;
  const summary = `${isEmpty ? `No ${tab === "all" ? "results" : tab}` : "Results"} for “${query}”`;
  useEffect(() => announce(summary), [summary]);

  const tabs = Object.entries(SEARCH_TABS).map(([name, label]) => ({
    label,
    href: searchPath(query, name as SearchTab),
    current: name === tab,
  }));
  const allPeople = { href: searchPath(query, "people"), label: "See all people" };

  return (
    <>
      <Tabs label="Kinds of result" tabs={tabs} replace />
      {isEmpty && (
        <EmptyState
          icon="search"
          title={summary}
          action={{ href: searchPath(""), label: "Browse instead" }}
        >
          Check the spelling, use fewer words, or type just the start of one.
        </EmptyState>
      )}
      {people.items.length > 0 && (
        <Section
          title="People"
          hideTitle={tab !== "all"}
          more={tab === "all" && people.nextHref ? allPeople : undefined}
        >
          {tab === "all" ? <PeopleList people={people.items} /> : <AllPeople results={results} />}
        </Section>
      )}
      {hashtags.length > 0 && (
        <Section title="Hashtags" hideTitle={tab !== "all"}>
          {tab === "all" ? (
            <HashtagChips hashtags={hashtags} />
          ) : (
            <HashtagList hashtags={hashtags} />
          )}
        </Section>
      )}
      {posts.items.length > 0 && (
        <Section title="Posts" hideTitle={tab !== "all"}>
          <AllPosts results={results} />
        </Section>
      )}
    </>
  );
}

function AllPeople({ results }: { results: SearchResults }): ReactElement {
  const list = usePagedList(results, ({ people }) => people);
  return (
    <>
      <PeopleList people={list.items} />
      <LoadMore list={list} />
    </>
  );
}

function AllPosts({ results }: { results: SearchResults }): ReactElement {
  const list = usePagedList(results, ({ posts }) => posts);
  return (
    <>
      <PostList posts={list.items} />
      <LoadMore list={list} />
    </>
  );
}
