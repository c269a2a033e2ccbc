import { MEGABYTE } from "~/common/media";
import { MINUTE } from "~/common/time";
import { defineJob } from "~/platform/jobs/job.server";
import type { Services } from "~/platform/services.server";
import type { Transaction } from "~/platform/transaction.server";
import { decodeFeed } from "./decode-feed";
import type { FeedEntry, ParsedFeed } from "./parse-feed.server";

const MOST_FEED_BYTES = 3 * MEGABYTE;
const HEADLINES_FOR_EACH_FEED = 50;

export type Fetched = ParsedFeed | { problem: string };

export const refreshFeeds = defineJob({
  name: "refresh-news-feeds",
  every: 30 * MINUTE,
  async run(services, _, { signal }) {
    const feeds = await services.db.selectFrom("news_feeds").select(["id", "url"]).execute();
    for (const feed of feeds) {
      signal.throwIfAborted();
      await refreshFeed(services, feed);
    }
  },
});

/** A feed that fails keeps its headlines, and shows admins why. */
export async function refreshFeed(
  services: Services,
  feed: { id: number; url: string },
): Promise<Fetched> {
  const fetched = await fetchFeed(services, feed.url);

  await services.transact(async (tx) => {
    const stillWanted = await tx.db
      .updateTable("news_feeds")
      .set({ checked_at: tx.now, problem: "problem" in fetched ? fetched.problem : null })
      .where("id", "=", feed.id)
      .returning("id")
      .executeTakeFirst();
    if (stillWanted && "entries" in fetched) await storeHeadlines(tx, feed.id, fetched.entries);
  });
  return fetched;
}

export async function fetchFeed({ outbound }: Services, url: string): Promise<Fetched> {
  const { readFeedText } = await import("./parse-feed.server");
  try {
    const response = await outbound.fetch(url, {
      headers: {
        Accept: "application/rss+xml, application/atom+xml, application/xml, */*;q=0.5",
        "User-Agent": "Sabo feed reader",
      },
      mostBytes: MOST_FEED_BYTES,
    });
    if (!response.ok) throw new Error(`Its site answered with error ${response.status}`);
    const bytes = new Uint8Array(await response.arrayBuffer());
    return readFeedText(decodeFeed(bytes, response.headers.get("Content-Type")), url);
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException;
    return { problem: `The feed could not be read. ${message || code}.` };
  }
}

/** Mirrors the feed, so that a story that its publisher corrects or withdraws changes here too. */
export async function storeHeadlines(
  { db, now }: Transaction,
  feedId: number,
  entries: FeedEntry[],
): Promise<void> {
  const newest = entries
    .map(({ url, title, publishedAt = now }) => ({
      feed_id: feedId,
      url,
      title,
      published_at: Math.min(publishedAt, now),
    }))
    .sort((one, other) => other.published_at - one.published_at)
    .slice(0, HEADLINES_FOR_EACH_FEED);
  if (newest.length === 0) return;

  const urls = newest.map(({ url }) => url);
  await db
    .deleteFrom("headlines")
    .where("feed_id", "=", feedId)
    .where("url", "not in", urls)
    .execute();

  // Oldest first, so that ids keep the feed's order among stories of one date.
  for (const headline of newest.reverse()) {
    await db
      .insertInto("headlines")
      .values(headline)
      .onConflict((conflict) =>
        conflict
          .column("url")
          .doUpdateSet({ title: headline.title })
          .where("headlines.feed_id", "=", feedId),
      )
      .execute();
  }
}
