import { sql } from "kysely";
import type { Db } from "~db/database";
import { DAY, HOUR, MINUTE, SECOND } from "~/common/time";
import { notKnownMinor } from "~/features/accounts/index.server";
import { postVisibleTo } from "~/features/posts/index.server";
import { ANY_MEMBER } from "~/features/visibility/index.server";
import { defineJob, enqueue, RECURRING } from "~/platform/jobs/job.server";
import type { Transaction } from "~/platform/transaction.server";

const WEEK = 7 * DAY;
const LEAST_PEOPLE = 2;
/** More than a page shows, because each viewer's blocks and mutes take some away. */
const MOST_KEPT = 30;
const MOST_POSTS_WEIGHED = 200;
const SOON = 30 * SECOND;

/** Trends are the same for everyone, so they count only what every member may see. */
export const computeTrends = defineJob({
  name: "compute-trends",
  every: 5 * MINUTE,
  async run(services) {
    const hashtags = await rankHashtags(services.db, services.now());
    const postIds = await rankPosts(services.db, services.now());

    await services.transact(async ({ db }) => {
      await db.deleteFrom("rising_hashtags").execute();
      for (const [rank, hashtag] of hashtags.entries()) {
        await db
          .insertInto("rising_hashtags")
          .values({ rank, ...hashtag })
          .execute();
      }

      await db.deleteFrom("popular_posts").execute();
      for (const [rank, id] of postIds.entries()) {
        // Selected again, because the post may have been deleted since it was ranked.
        const post = db
          .selectFrom("posts")
          .select([sql.lit(rank).as("rank"), "id"])
          .where("id", "=", id);
        await db
          .insertInto("popular_posts")
          .columns(["rank", "post_id"])
          .expression(post)
          .execute();
      }
    });
  },
});

/** On a fixed beat, so that a steady stream of posts neither multiplies the work nor puts it off. */
export async function computeTrendsSoon(tx: Transaction): Promise<void> {
  await enqueue(tx, computeTrends, null, {
    key: RECURRING,
    runAt: Math.ceil(tx.now / SOON) * SOON,
  });
}

/** Counts people rather than posts, so that nobody makes a trend alone. */
async function rankHashtags(
  db: Db,
  now: number,
): Promise<{ tag: string; people: number; people_before: number }[]> {
  const isThisWeek = sql`post_hashtags.published_at > ${now - WEEK}`;
  const rows = await db
    .selectFrom("post_hashtags")
    .innerJoin("timeline", "timeline.id", "post_hashtags.timeline_id")
    .select([
      "tag",
      sql<number>`count(distinct author_id) filter (where ${isThisWeek})`.as("people"),
      sql<number>`count(distinct author_id) filter (where not ${isThisWeek})`.as("people_before"),
    ])
    // The upper bound is what makes the planner choose the index by time.
    .where((row) => row.between("post_hashtags.published_at", now - 2 * WEEK, now))
    .where(postVisibleTo(ANY_MEMBER, "timeline"))
    .groupBy("tag")
    .execute();

  const rise = (row: (typeof rows)[number]): number =>
    (row.people * (row.people + 1)) / (row.people_before + 2);
  return rows
    .filter(({ people }) => people >= LEAST_PEOPLE)
    .sort((one, other) => rise(other) - rise(one))
    .slice(0, MOST_KEPT);
}

/** Counts each other member once for a like, a comment and a reshare, and lets the total fade. */
async function rankPosts(db: Db, now: number): Promise<number[]> {
  const busiest = db
    .selectFrom("posts")
    .innerJoin("members", "members.id", "posts.author_id")
    .select(["posts.id", "author_id", "published_at"])
    .where("published_at", ">", now - WEEK)
    .where(postVisibleTo(ANY_MEMBER))
    .where(notKnownMinor("adult_at", now))
    .orderBy(
      sql`(like_count + comment_count + reshare_count) * 1.0 / (${now + DAY} - published_at)`,
      "desc",
    )
    .limit(MOST_POSTS_WEIGHED);

  const others = (table: string, column: string) =>
    sql`(select count(distinct ${sql.ref(`response.${column}`)}) from ${sql.table(table)} as response
      where response.post_id = post.id and ${sql.ref(`response.${column}`)} <> post.author_id)`;

  const rows = await db
    .selectFrom(busiest.as("post"))
    .select(["id", "published_at"])
    .select(
      sql<number>`${others("post_likes", "member_id")} + 2 * ${others("post_comments", "author_id")}
        + 3 * ${others("timeline", "member_id")}`.as("response"),
    )
    .execute();

  const heat = (row: (typeof rows)[number]): number =>
    row.response / (Math.max(0, now - (row.published_at ?? now)) + 12 * HOUR);
  return rows
    .filter(({ response }) => response > 0)
    .sort((one, other) => heat(other) - heat(one))
    .slice(0, MOST_KEPT)
    .map(({ id }) => id);
}
