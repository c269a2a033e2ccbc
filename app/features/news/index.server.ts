import { postChanged, postPublished, postRemoved } from "~/features/posts/index.server";
import type { Feature } from "~/platform/feature.server";
import { computeTrends, computeTrendsSoon } from "./compute-trends.server";
import { refreshFeeds } from "./fetch-feeds.server";

export { listFeeds, listHeadlines } from "./headlines.server";
export { addFeed, checkFeed, removeFeed } from "./manage-feeds.server";
export { popularPosts, risingHashtags } from "./trends.server";

export const news: Feature = {
  jobs: [computeTrends, refreshFeeds],
  reactions: [postPublished, postChanged, postRemoved].map((occurrence) =>
    occurrence.react(computeTrendsSoon),
  ),
};
