import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { FeedTabs } from "~/features/posts/components/feed-page";
import { PagedPosts } from "~/features/posts/components/post-list";
import { savedPosts } from "~/features/posts/lists.server";
import { FEED_PATH } from "~/features/posts/paths";
import { memberLoader } from "~/http/loader.server";
import type { PageHandle } from "~/ui/document-title";
import { EmptyState } from "~/ui/empty-state";
import { PageHeader } from "~/ui/page-header";

export const handle: PageHandle = { title: "Saved" };

export const loader = memberLoader(async ({ services, viewer, url }) => ({
  posts: await savedPosts(services.db, { viewerId: viewer.id, url }),
}));

export default function Saved(): ReactElement {
  const empty = (
    <EmptyState
      icon="bookmark"
      title="Nothing saved yet"
      action={{ href: FEED_PATH, label: "Browse the feed" }}
    >
      Press the bookmark on a post to keep it here.
    </EmptyState>
  );

  return (
    <div className="page gap-4">
      <PageHeader title="Saved" subtitle="Only you can see what you have saved." />
      <FeedTabs current="saved" />
      <PagedPosts data={useLoaderData<typeof loader>()} empty={empty} />
    </div>
  );
}
