import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { TrendingPage, type Trending } from "~/features/news/components/trending-page";
import { listHeadlines, popularPosts, risingHashtags } from "~/features/news/index.server";
import { memberLoader } from "~/http/loader.server";
import type { PageHandle } from "~/ui/document-title";

export const handle: PageHandle = { title: "Trending news" };

export const loader = memberLoader(async ({ services: { db }, viewer, url }): Promise<Trending> => {
  if (url.searchParams.get("tab") === "headlines") {
    return { community: null, headlines: await listHeadlines(db, url, 20) };
  }
  return {
    community: {
      trends: await risingHashtags(db, viewer.id, 8),
      posts: await popularPosts(db, viewer.id),
    },
    headlines: await listHeadlines(db, url, 4),
  };
});

export default function TrendingNews(): ReactElement {
  return <TrendingPage {...useLoaderData<typeof loader>()} />;
}
