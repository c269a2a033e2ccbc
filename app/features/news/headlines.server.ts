import { sql } from "kysely";
import type { Db } from "~db/database";
import { prepared, type Placeholders } from "~db/prepared";
import { cursorPage, readCursor, type CursorPage } from "~/common/cursors";
import type { NewsFeed } from "./components/feed-list";
import type { Headline } from "./components/headline-list";

const newestHeadlines = prepared((db, $: Placeholders<{ at: number; id: number; limit: number }>) =>
  db
    .selectFrom("headlines")
    .crossJoin("news_feeds")
    .select(["headlines.id", "headlines.url", "title", "published_at as at", "name as source"])
    .whereRef("news_feeds.id", "=", "headlines.feed_id")
    .where(sql<boolean>`(published_at, headlines.id) < (${$.at}, ${$.id})`)
    .orderBy("published_at", "desc")
    .orderBy("headlines.id", "desc")
    .limit($.limit),
);

export async function listHeadlines(db: Db, url: URL, size: number): Promise<CursorPage<Headline>> {
  const [at, id] = readCursor(url);
  const rows = await newestHeadlines(db, { at, id, limit: size + 1 });
  return cursorPage(url, rows, size, (headline) => [headline.at, headline.id]);
}

export function listFeeds(db: Db): Promise<NewsFeed[]> {
  return db
    .selectFrom("news_feeds")
    .select(["id", "url", "name", "checked_at as checkedAt", "problem"])
    .select(
      sql<number>`(select count(*) from headlines where feed_id = news_feeds.id)`.as("headlines"),
    )
    .orderBy("id", "desc")
    .execute();
}
