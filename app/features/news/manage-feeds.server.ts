import type { Db } from "~db/database";
import { excerpt } from "~/common/text";
import { admin } from "~/features/accounts/index.server";
import { defineOperation } from "~/platform/operation.server";
import type { RateLimit } from "~/platform/rate-limits.server";
import { refuse, type Refusal } from "~/platform/refusal.server";
import { fetchFeed, refreshFeed, storeHeadlines } from "./fetch-feeds.server";
import { feedIdSchema, feedSchema, LONGEST_FEED_NAME, MOST_FEEDS } from "./schema";

const FEED_CHECKS: RateLimit = { name: "feed checks", most: 60, seconds: 600 };

/** Reads the feed first, so that a wrong address is an error on the form. */
export const addFeed = defineOperation({
  input: feedSchema,
  access: admin,
  limit: FEED_CHECKS,
  async run({ services }, { url, name }) {
    const fetched = await fetchFeed(services, url);
    if ("problem" in fetched) return refuse("invalid", fetched.problem, "url");

    return services.transact(async (tx) => {
      const refusal = await requireNewFeed(tx.db, url);
      if (refusal) return refusal;

      const shown = name || excerpt(fetched.title || new URL(url).hostname, LONGEST_FEED_NAME);
      const feed = await tx.db
        .insertInto("news_feeds")
        .values({ url, name: shown, checked_at: tx.now })
        .returning(["id", "name"])
        .executeTakeFirstOrThrow();
      await storeHeadlines(tx, feed.id, fetched.entries);
      return feed;
    });
  },
});

export const checkFeed = defineOperation({
  input: feedIdSchema,
  access: admin,
  limit: FEED_CHECKS,
  async run({ services }, { feedId }) {
    const feed = await services.db
      .selectFrom("news_feeds")
      .select(["id", "url", "name"])
      .where("id", "=", feedId)
      .executeTakeFirst();
    if (!feed) return refuse("not-found", "That feed has been removed.");

    const fetched = await refreshFeed(services, feed);
    return "problem" in fetched ? refuse("unavailable", fetched.problem) : feed;
  },
});

export const removeFeed = defineOperation({
  input: feedIdSchema,
  access: admin,
  async run({ services }, { feedId }) {
    await services.transact(({ db }) =>
      db.deleteFrom("news_feeds").where("id", "=", feedId).execute(),
    );
  },
});

async function requireNewFeed(db: Db, url: string): Promise<Refusal | undefined> {
  const feeds = await db.selectFrom("news_feeds").select("url").execute();
  if (feeds.some((feed) => feed.url === url)) {
    return refuse("conflict", "That feed is already on the list", "url");
  }
  if (feeds.length < MOST_FEEDS) return undefined;
  return refuse(
    "conflict",
    `A site can have at most ${MOST_FEEDS} feeds. Remove one first.`,
    "url",
  );
}
