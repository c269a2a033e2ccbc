import { sql } from "kysely";
import type { Db } from "~db/database";
import { jsonList } from "~db/dialect";
import { prepared, type Placeholders } from "~db/prepared";
import { findVideos } from "~/platform/media/videos.server";
import { postVisibleTo } from "./access.server";
import type { PostCard } from "./card";

const cardRows = prepared((db, $: Placeholders<{ viewerId: number; ids: string }>) => {
  const viewerIn = (table: string) =>
    sql<number>`exists (select 1 from ${sql.table(table)} where post_id = posts.id and member_id = ${$.viewerId})`;

  return db
    .selectFrom("posts")
    .innerJoin("members", "members.id", "posts.author_id")
    .select([
      "posts.id",
      "author_id as authorId",
      "full_name as name",
      "avatar_id as avatarId",
      "published_at as at",
      "audience",
      "segments",
      "like_count as likes",
      "comment_count as comments",
      "reshare_count as reshares",
      "paid_partnership as paid",
      "edited_at as editedAt",
      "video_id as videoId",
      "video_alt as videoAlt",
      sql<number>`like_count > 0 and ${viewerIn("post_likes")}`.as("liked"),
      sql<number>`reshare_count > 0 and ${viewerIn("timeline")}`.as("onTimeline"),
      viewerIn("post_saves").as("saved"),
    ])
    .where("posts.id", "in", jsonList<number>($.ids))
    .where(sql<boolean>`(${postVisibleTo($.viewerId)} or author_id = ${$.viewerId})`);
});

const photoRows = prepared((db, $: Placeholders<{ ids: string }>) =>
  db
    .selectFrom("post_photos")
    .innerJoin("media", "media.id", "post_photos.media_id")
    .select(["post_id as postId", "media.id", "width", "height", "alt"])
    .where("post_id", "in", jsonList<number>($.ids))
    .orderBy("post_id")
    .orderBy("position"),
);

/**
 * Cards for the posts that the viewer may see, in the order of `postIds`. An author also gets their
 * own unpublished posts. A visitor has the id 0.
 */
export async function postCards(db: Db, viewerId: number, postIds: number[]): Promise<PostCard[]> {
  if (postIds.length === 0) return [];

  const ids = JSON.stringify(postIds);
  const rows = await cardRows(db, { viewerId, ids });
  const videos = await findVideos(
    db,
    rows.flatMap((row) => row.videoId ?? []),
  );

  const cards = new Map<number, PostCard>();
  for (const row of rows) {
    const card = toCard(row, viewerId);
    const video = row.videoId && videos.get(row.videoId);
    if (video) card.video = { ...video, alt: row.videoAlt };
    cards.set(row.id, card);
  }

  for (const { postId, id, width, height, alt } of await photoRows(db, { ids })) {
    const card = cards.get(postId);
    if (card) (card.photos ??= []).push({ id, width, height, alt });
  }

  return postIds.flatMap((id) => cards.get(id) ?? []);
}

export async function postCard(
  db: Db,
  viewerId: number,
  postId: number,
): Promise<PostCard | undefined> {
  return (await postCards(db, viewerId, [postId]))[0];
}

function toCard(row: Awaited<ReturnType<typeof cardRows>>[number], viewerId: number): PostCard {
  return {
    id: row.id,
    authorId: row.authorId,
    name: row.name,
    avatarId: row.avatarId,
    at: row.at,
    audience: row.audience,
    text: JSON.parse(row.segments),
    likes: row.likes,
    comments: row.comments,
    reshares: row.reshares,
    paid: row.paid ? true : undefined,
    edited: row.editedAt ? true : undefined,
    liked: row.liked ? true : undefined,
    saved: row.saved ? true : undefined,
    reshared: row.onTimeline && row.authorId !== viewerId ? true : undefined,
  };
}
