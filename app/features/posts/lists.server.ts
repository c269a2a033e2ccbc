import { sql } from "kysely";
import type { Db } from "~db/database";
import { prepared, type Placeholders } from "~db/prepared";
import { postVisibleTo } from "./access.server";
import type { PostCard, PostPage } from "./card";
import { postCards } from "./cards.server";
import { cursorOf, PAGE_SIZE, pageOf } from "./paging.server";

interface Place {
  viewerId: number;
  before: number;
}

/** Who is reading, and the address whose `before` says how far they have read. */
export interface Reading {
  viewerId: number;
  url: URL;
  /** For a page shorter than the usual. */
  most?: number;
}

/** For a row of `timeline`: the name of whoever reshared, or null where the author published. */
export const resharerName = sql<string | null>`case when timeline.member_id <> timeline.author_id
  then (select full_name from members where id = timeline.member_id) end`;

const entriesOfMember = prepared((db, $: Placeholders<Place & { memberId: number }>) =>
  db
    .selectFrom("timeline")
    .select(["id as position", "post_id as postId", "member_id as viaId"])
    .select(resharerName.as("viaName"))
    .where("member_id", "=", $.memberId)
    .where("id", "<", $.before)
    .where(postVisibleTo($.viewerId, "timeline"))
    .where(sql<boolean>`(author_id = member_id or ${$.viewerId} > 0)`)
    .orderBy("id", "desc")
    .limit(PAGE_SIZE + 1),
);

/** A member's posts, and for signed-in viewers their reshares too. */
export async function postsByMember(db: Db, reading: Reading, memberId: number): Promise<PostPage> {
  const place = { viewerId: reading.viewerId, before: cursorOf(reading.url) };
  return pageOf(db, reading, await entriesOfMember(db, { ...place, memberId }));
}

const entriesWithTag = prepared((db, $: Placeholders<Place & { tag: string }>) =>
  db
    .selectFrom("post_hashtags")
    .innerJoin("timeline", "timeline.id", "post_hashtags.timeline_id")
    .select(["timeline_id as position", "post_hashtags.post_id as postId"])
    .where("tag", "=", $.tag)
    .where("timeline_id", "<", $.before)
    .where(postVisibleTo($.viewerId, "timeline"))
    .orderBy("timeline_id", "desc")
    .limit(PAGE_SIZE + 1),
);

export async function postsWithTag(db: Db, reading: Reading, tag: string): Promise<PostPage> {
  const place = { viewerId: reading.viewerId, before: cursorOf(reading.url) };
  return pageOf(db, reading, await entriesWithTag(db, { ...place, tag }));
}

const savedEntries = prepared((db, $: Placeholders<Place>) =>
  db
    .selectFrom("post_saves")
    .innerJoin("posts", "posts.id", "post_saves.post_id")
    .select(["post_saves.id as position", "post_id as postId"])
    .where("member_id", "=", $.viewerId)
    .where("post_saves.id", "<", $.before)
    .where(postVisibleTo($.viewerId))
    .orderBy("post_saves.id", "desc")
    .limit(PAGE_SIZE + 1),
);

export async function savedPosts(db: Db, reading: Reading): Promise<PostPage> {
  const place = { viewerId: reading.viewerId, before: cursorOf(reading.url) };
  return pageOf(db, reading, await savedEntries(db, place));
}

const publicEntries = prepared((db, $: Placeholders<{ viewerId: number; count: number }>) =>
  db
    .selectFrom("timeline")
    .select("post_id as postId")
    .where("audience", "=", "public")
    .whereRef("member_id", "=", "author_id")
    .where(postVisibleTo($.viewerId, "timeline"))
    .orderBy("id", "desc")
    .limit($.count),
);

export async function newestPublicPosts(
  db: Db,
  viewerId: number,
  count: number,
): Promise<PostCard[]> {
  const ids = (await publicEntries(db, { viewerId, count })).map((entry) => entry.postId);
  return postCards(db, viewerId, ids);
}
