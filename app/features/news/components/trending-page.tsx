import type { ReactElement } from "react";
import type { CursorPage } from "~/common/cursors";
import { formatNumber } from "~/common/numbers";
import { FEEDBACK_PATH } from "~/features/feedback/paths";
import { PostList, type PostCard } from "~/features/posts/components/post-list";
import { CREATE_PATH, hashtagPath } from "~/features/posts/paths";
import { RESOURCES_PATH } from "~/features/resources/paths";
import { EmptyState } from "~/ui/empty-state";
import { Icon } from "~/ui/icon";
import { LoadMore, usePagedList } from "~/ui/load-more";
import { PageHeader } from "~/ui/page-header";
import { Section } from "~/ui/section";
import { useViewer } from "~/ui/shell-context";
import { Tabs } from "~/ui/tabs";
import { FEEDS_PATH, HEADLINES_PATH, TRENDING_PATH } from "../paths";
import { HeadlineList, type Headline } from "./headline-list";
import { peopleThisWeek, type Trend } from "./trends-card";

export interface Trending {
  /** Null on the tab that has only headlines. */
  community: { trends: Trend[]; posts: PostCard[] } | null;
  headlines: CursorPage<Headline>;
}

export function TrendingPage({ community, headlines }: Trending): ReactElement {
  const tabs = [
    { label: "Trending", href: TRENDING_PATH, current: community !== null },
    { label: "Headlines", href: HEADLINES_PATH, current: community === null },
  ];

  return (
    <div className="page">
      <PageHeader title="Trending news" subtitle="What creators are talking about.">
        <a href={RESOURCES_PATH} className="button button-small button-soft">
          <Icon name="book-open" className="size-4" />
          Resources
        </a>
      </PageHeader>
      <Tabs label="Trending news" tabs={tabs} />
      {community ? (
        <Overview {...community} headlines={headlines.items} />
      ) : (
        <AllHeadlines headlines={headlines} />
      )}
    </div>
  );
}

function Overview(props: {
  trends: Trend[];
  posts: PostCard[];
  headlines: Headline[];
}): ReactElement {
  const { trends, posts, headlines } = props;
  return (
    <>
      {trends.length + posts.length === 0 && (
        <EmptyState
          icon="trending-up"
          title="Nothing is trending yet"
          action={{ href: CREATE_PATH, label: "Create a post" }}
        >
          A hashtag shows here when two or more people use it in a week, and a post when others
          respond to it.
        </EmptyState>
      )}
      {trends.length > 0 && (
        <Section title="Rising hashtags">
          <TrendList trends={trends} />
        </Section>
      )}
      {headlines.length > 0 && (
        <Section title="In the news" more={{ href: HEADLINES_PATH, label: "All headlines" }}>
          <HeadlineList headlines={headlines} />
        </Section>
      )}
      {posts.length > 0 && (
        <Section title="Popular posts">
          <PostList posts={posts} />
        </Section>
      )}
    </>
  );
}

function TrendList({ trends }: { trends: Trend[] }): ReactElement {
  return (
    <ol className="row-list">
      {trends.map((trend, index) => (
        <li key={trend.tag}>
          <a href={hashtagPath(trend.tag)}>
            <span className="row-icon" aria-hidden="true">
              {index + 1}
            </span>
            <span className="row-text">
              <strong dir="auto">{`#${trend.tag}`}</strong>
              <span>{peopleThisWeek(trend)}</span>
            </span>
            {trend.people > trend.peopleBefore && (
              <span className="badge shrink-0 bg-good-soft text-good">
                {trend.peopleBefore > 0 ? `Up from ${formatNumber(trend.peopleBefore)}` : "New"}
              </span>
            )}
          </a>
        </li>
      ))}
    </ol>
  );
}

function AllHeadlines(data: Pick<Trending, "headlines">): ReactElement {
  const list = usePagedList(data, ({ headlines }) => headlines);
  const { isAdmin } = useViewer();

  if (list.items.length === 0) {
    const action = isAdmin
      ? { href: FEEDS_PATH, label: "Add a news feed" }
      : { href: FEEDBACK_PATH, label: "Suggest a source" };
    return (
      <EmptyState icon="globe" title="No headlines yet" action={action}>
        Headlines come from news sites that this community’s admins choose.
      </EmptyState>
    );
  }
  return (
    <>
      <HeadlineList headlines={list.items} />
      <LoadMore list={list} />
    </>
  );
}
