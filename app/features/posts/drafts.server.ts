import type { Db } from "~db/database";
import { zoneOffset } from "~/common/time";
import type { Viewer } from "~/platform/viewer.server";
import type { Editable, Unpublished } from "./card";
import { postCard, postCards } from "./cards.server";
import { findOwnPost } from "./own-post.server";

/** A member's scheduled posts, soonest first, and then their drafts, newest first. */
export async function unpublishedPosts(db: Db, authorId: number): Promise<Unpublished[]> {
  const rows = await db
    .selectFrom("posts")
    .select(["id", "state", "scheduled_at as scheduledAt"])
    .where("author_id", "=", authorId)
    .where("published_at", "is", null)
    .orderBy("state", "desc")
    .orderBy((row) =>
      row.case().when("state", "=", "scheduled").then(row.ref("scheduled_at")).end(),
    )
    .orderBy("id", "desc")
    .execute();

  const ids = rows.map((row) => row.id);
  const cards = await postCards(db, authorId, ids);
  return rows.flatMap(({ id, state, scheduledAt }) => {
    const card = cards.find((one) => one.id === id);
    return card ? { card, isDraft: state === "draft", scheduledAt } : [];
  });
}

export async function countUnpublished(db: Db, authorId: number): Promise<number> {
  const { count } = await db
    .selectFrom("posts")
    .select((row) => row.fn.countAll<number>().as("count"))
    .where("author_id", "=", authorId)
    .where("published_at", "is", null)
    .executeTakeFirstOrThrow();
  return count;
}

export async function newestUnpublishedId(db: Db, authorId: number): Promise<number | undefined> {
  const post = await db
    .selectFrom("posts")
    .select("id")
    .where("author_id", "=", authorId)
    .where("published_at", "is", null)
    .orderBy("id", "desc")
    .executeTakeFirst();
  return post?.id;
}

/** One of the viewer's own posts, as the composer and the preview show it. */
export async function editablePost(
  db: Db,
  viewer: Viewer,
  postId: number,
): Promise<Editable | undefined> {
  const post = await findOwnPost(db, viewer.id, postId);
  const card = post && (await postCard(db, viewer.id, postId));
  if (!post || !card) return undefined;

  const scheduledAt = post.state === "published" ? null : post.scheduled_at;
  const wallClock = scheduledAt && new Date(scheduledAt + zoneOffset(scheduledAt, viewer.timeZone));
  return {
    card,
    isDraft: post.state === "draft",
    scheduledAt,
    publishAt: wallClock ? wallClock.toISOString().slice(0, 16) : "",
  };
}
