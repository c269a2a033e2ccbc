import { sql, type Expression, type RawBuilder } from "kysely";
import type { Db } from "~db/database";
import { prepared, type Placeholders } from "~db/prepared";
import { notKnownMinor } from "~/features/accounts/index.server";
import { connectedTo } from "~/features/network/index.server";
import { notMutedBy } from "~/features/visibility/index.server";
import type { Services } from "~/platform/services.server";
import { postVisibleTo } from "./access.server";
import type { PostPage } from "./card";
import { resharerName, type Reading } from "./lists.server";
import { cursorOf, PAGE_SIZE, pageOf } from "./paging.server";

export interface Feed extends PostPage {
  tab: "following" | "discover";
}

/** Without a chosen tab it is Following, unless that has nothing by anyone else to show. */
export async function feedFor(services: Services, reading: Reading): Promise<Feed> {
  const tab = reading.url.searchParams.get("tab");

  if (tab !== "discover") {
    const feed = await following(services.db, reading);
    const isLonely = !feed.items.some(
      ({ authorId, via }) => (via?.id ?? authorId) !== reading.viewerId,
    );
    if (tab === "following" || feed.nextHref || !isLonely) return feed;
  }
  return discover(services, reading);
}

/** The viewer, and those they follow or are connected to and have not muted. */
function sourcesOf(viewerId: Expression<number>): RawBuilder<number> {
  return sql`(select source.id from (
      select ${viewerId} as id
      union all select followed_id from follows where follower_id = ${viewerId}
      union all select other_id from connections where member_id = ${viewerId}
    ) as source
    join members on members.id = source.id
    where suspended_at is null
      and not exists (select 1 from mutes where muter_id = ${viewerId} and muted_id = source.id))`;
}

/**
 * SQLite reads each source's entries newest first and leaves a source at its first entry that is too
 * old for the page, so the cost follows the number of sources and not the number of posts.
 */
const followedEntries = prepared(
  (db, $: Placeholders<{ viewerId: number; before: number; newest: number }>) =>
    db
      .selectFrom("timeline")
      .select(["id as position", "post_id as postId", "member_id as viaId"])
      .select(resharerName.as("viaName"))
      .where("member_id", "in", sourcesOf($.viewerId))
      .where("id", "<", $.before)
      .where(postVisibleTo($.viewerId, "timeline"))
      .where(notMutedBy($.viewerId, "timeline.author_id"))
      // A post is listed once, at its latest reshare since before the reader started.
      .where(
        sql<boolean>`not exists (select 1 from timeline as later
          where later.post_id = timeline.post_id and later.member_id <> timeline.author_id
            and later.id > timeline.id and later.id <= ${$.newest}
            and +later.member_id in ${sourcesOf($.viewerId)})`,
      )
      .orderBy("id", "desc")
      .limit(PAGE_SIZE + 1),
);

async function following(db: Db, reading: Reading): Promise<Feed> {
  const { viewerId, url } = reading;
  const newest = cursorOf(url, "newest");
  const entries = await followedEntries(db, { viewerId, before: cursorOf(url), newest });

  const start = url.searchParams.has("newest") ? newest : (entries[0]?.position ?? 0);
  const tab = "following";
  return { tab, ...(await pageOf(db, reading, entries, { tab, newest: start })) };
}

const everyonesEntries = prepared(
  (db, $: Placeholders<{ viewerId: number; before: number; now: number }>) =>
    db
      .selectFrom("timeline")
      .select(["id as position", "post_id as postId"])
      .whereRef("member_id", "=", "author_id")
      .where("id", "<", $.before)
      .where(postVisibleTo($.viewerId, "timeline"))
      .where(notMutedBy($.viewerId, "timeline.author_id"))
      // Known minors are not put before strangers.
      .where(
        sql<boolean>`(author_id = ${$.viewerId}
          or (select ${notKnownMinor("adult_at", $.now)} from members where id = timeline.author_id)
          or ${connectedTo($.viewerId, "timeline.author_id")})`,
      )
      .orderBy("id", "desc")
      .limit(PAGE_SIZE + 1),
);

async function discover({ db, now }: Services, reading: Reading): Promise<Feed> {
  const { viewerId, url } = reading;
  const entries = await everyonesEntries(db, { viewerId, before: cursorOf(url), now: now() });

  const tab = "discover";
  return { tab, ...(await pageOf(db, reading, entries, { tab })) };
}
