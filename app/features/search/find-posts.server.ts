import { matchesText, textQuery } from "~db/full-text";
import { prepared, type Placeholders } from "~db/prepared";
import { readCursor } from "~/common/cursors";
import { pageOf, postVisibleTo, type PostPage } from "~/features/posts/index.server";
import type { Query } from "./results";

const matchingPosts = prepared(
  (db, $: Placeholders<{ viewerId: number; text: string; before: number; limit: number }>) =>
    db
      .selectFrom("post_words")
      .crossJoin("timeline")
      .select(["timeline.id as position", "post_id as postId"])
      .where(matchesText("post_words", $.text, $.before))
      .whereRef("timeline.id", "=", "post_words.rowid")
      .where(postVisibleTo($.viewerId, "timeline"))
      .orderBy("post_words.rowid", "desc")
      .limit($.limit),
);

/** Newest first. */
export async function findPosts(
  { db, viewerId, words, url }: Query,
  size: number,
): Promise<PostPage> {
  const [before] = readCursor(url);
  const text = textQuery(words, "start-anywhere");

  const rows = await matchingPosts(db, { viewerId, text, before, limit: size + 1 });
  return pageOf(db, { viewerId, url, most: size }, rows);
}
