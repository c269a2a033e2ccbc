import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { admin } from "~/features/accounts/index.server";
import { AddFeedForm } from "~/features/news/components/add-feed-form";
import { FeedList } from "~/features/news/components/feed-list";
import { addFeed, checkFeed, listFeeds } from "~/features/news/index.server";
import { FEEDS_PATH, HEADLINES_PATH } from "~/features/news/paths";
import { byIntent, guardedAction } from "~/http/action.server";
import { guardedLoader } from "~/http/loader.server";
import { redirectWithNotice } from "~/http/responses.server";
import { press, submit } from "~/http/submit.server";
import type { PageHandle } from "~/ui/document-title";
import { PageHeader } from "~/ui/page-header";
import { Section } from "~/ui/section";

export const handle: PageHandle = { title: "News feeds" };

export const loader = guardedLoader(admin, async ({ services }) => ({
  feeds: await listFeeds(services.db),
}));

export const action = guardedAction(
  admin,
  byIntent({
    add: (post) =>
      submit(post, addFeed, ({ name }) =>
        redirectWithNotice(post, FEEDS_PATH, `${name} was added.`),
      ),
    check: (post) =>
      press(post, checkFeed, ({ name }) =>
        redirectWithNotice(post, FEEDS_PATH, `${name} is up to date.`),
      ),
  }),
);

export default function NewsFeeds(): ReactElement {
  const { feeds } = useLoaderData<typeof loader>();

  return (
    <>
      <PageHeader
        title="News feeds"
        subtitle="Their headlines appear in Trending news, and are refreshed every 30 minutes."
      />
      <AddFeedForm newestId={feeds[0]?.id} />
      {feeds.length > 0 && (
        <Section title="Your feeds" more={{ href: HEADLINES_PATH, label: "See the headlines" }}>
          <FeedList feeds={feeds} />
        </Section>
      )}
    </>
  );
}
