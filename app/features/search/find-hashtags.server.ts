import { sql } from "kysely";
import { prepared, type Placeholders } from "~db/prepared";
import { postVisibleTo } from "~/features/posts/index.server";
import type { FoundHashtag, Query } from "./results";
import { hashtagSpelling } from "./words";

/** Allows for tags that turn out to be used only where the viewer cannot look. */
const SPARE_CANDIDATES = 20;
const LAST_CHARACTER = "\u{10ffff}";

const matchingHashtags = prepared(
  (db, $: Placeholders<{ viewerId: number; from: string; to: string; limit: number }>) => {
    const candidates = db
      .selectFrom("known_hashtags")
      .select(["tag", "uses", sql<number>`folded = ${$.from}`.as("exact")])
      .where("folded", ">=", $.from)
      .where("folded", "<", $.to)
      .orderBy("exact", "desc")
      .orderBy("uses", "desc")
      .limit($.limit);

    return db
      .selectFrom(candidates.as("candidates"))
      .select((row) => [
        "candidates.tag",
        row
          .selectFrom("post_hashtags")
          .innerJoin("timeline", "timeline.id", "post_hashtags.timeline_id")
          .select("timeline.published_at")
          .whereRef("post_hashtags.tag", "=", "candidates.tag")
          .where(postVisibleTo($.viewerId, "timeline"))
          .orderBy("timeline_id", "desc")
          .limit(1)
          .as("usedAt"),
      ])
      .orderBy("exact", "desc")
      .orderBy("uses", "desc");
  },
);

/** The exact tag, then the most used. A tag is found only through a post that the viewer may see. */
export async function findHashtags(
  { db, viewerId, words }: Query,
  size: number,
): Promise<FoundHashtag[]> {
  const from = hashtagSpelling(words);
  const limit = size + SPARE_CANDIDATES;

  const rows = await matchingHashtags(db, { viewerId, from, to: from + LAST_CHARACTER, limit });
  return rows.filter((row): row is FoundHashtag => row.usedAt !== null).slice(0, size);
}
