import type { Db } from "~db/database";
import { prepared, type Placeholders } from "~db/prepared";
import { postCards, postVisibleTo, type PostCard } from "~/features/posts/index.server";
import { notMutedBy } from "~/features/visibility/index.server";
import type { Trend } from "./components/trends-card";

// Rankings are the same for everyone and up to five minutes old, so each is checked again on reading.

const hashtagsInOrder = prepared((db, $: Placeholders<{ viewerId: number; limit: number }>) =>
  db
    .selectFrom("rising_hashtags")
    .select(["tag", "people", "people_before as peopleBefore"])
    .where(({ exists, selectFrom }) =>
      exists(
        selectFrom("post_hashtags")
          .innerJoin("timeline", "timeline.id", "post_hashtags.timeline_id")
          .select("timeline.id")
          .whereRef("post_hashtags.tag", "=", "rising_hashtags.tag")
          .where(postVisibleTo($.viewerId, "timeline")),
      ),
    )
    .orderBy("rank")
    .limit($.limit),
);

export function risingHashtags(db: Db, viewerId: number, limit: number = 5): Promise<Trend[]> {
  return hashtagsInOrder(db, { viewerId, limit });
}

const postsInOrder = prepared((db, $: Placeholders<{ viewerId: number }>) =>
  db
    .selectFrom("popular_posts")
    .crossJoin("posts")
    .select("posts.id")
    .whereRef("posts.id", "=", "popular_posts.post_id")
    .where("audience", "!=", "connections")
    .where(postVisibleTo($.viewerId))
    .where(notMutedBy($.viewerId, "posts.author_id"))
    .orderBy("rank")
    .limit(5),
);

export async function popularPosts(db: Db, viewerId: number): Promise<PostCard[]> {
  const ids = (await postsInOrder(db, { viewerId })).map(({ id }) => id);
  return postCards(db, viewerId, ids);
}
