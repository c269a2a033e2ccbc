import type { Generated } from "kysely";

export interface NewsTables {
  /** `people` used the tag in the past week, and `people_before` in the week before it. */
  rising_hashtags: { rank: number; tag: string; people: number; people_before: number };
  popular_posts: { rank: number; post_id: number };
  news_feeds: {
    id: Generated<number>;
    url: string;
    name: string;
    checked_at: number;
    /** Why the last check failed. */
    problem: string | null;
  };
  headlines: {
    id: Generated<number>;
    feed_id: number;
    url: string;
    title: string;
    published_at: number;
  };
}
