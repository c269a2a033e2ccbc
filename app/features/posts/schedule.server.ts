import { notify } from "~/features/notifications/index.server";
import { defineJob, enqueue } from "~/platform/jobs/job.server";
import { findVideos, videoProcessed } from "~/platform/media/videos.server";
import { refuse, type Refusal } from "~/platform/refusal.server";
import type { Transaction } from "~/platform/transaction.server";
import type { PostRow } from "./own-post.server";
import { postPath, previewPath } from "./paths";
import { publish } from "./publication.server";

/** Where a post stands once it has been saved. */
export type Standing = "draft" | "scheduled" | "waiting-for-video" | "published";

export interface SavedPost {
  id: number;
  standing: Standing;
  scheduledAt: number | null;
}

/** Publishes a scheduled post if its time has come and its video is ready, or arranges to. */
export async function advance(tx: Transaction, post: PostRow): Promise<SavedPost | Refusal> {
  const { id, state, scheduled_at: scheduledAt, video_id: videoId } = post;
  if (state !== "scheduled") return { id, standing: state, scheduledAt };

  const [video] = (await findVideos(tx.db, videoId ? [videoId] : [])).values();
  if (video?.state === "failed") {
    return refuse(
      "invalid",
      "This post's video could not be prepared. Remove it or choose another.",
    );
  }

  if (scheduledAt !== null && scheduledAt > tx.now) {
    await enqueue(tx, publishScheduled, id, { runAt: scheduledAt, key: String(id) });
    return { id, standing: "scheduled", scheduledAt };
  }
  if (video?.state === "processing") return { id, standing: "waiting-for-video", scheduledAt };

  await publish(tx, post);
  return { id, standing: "published", scheduledAt };
}

/** The post may have been moved, published or deleted since, so this only looks at it again. */
export const publishScheduled = defineJob<number>({
  name: "publish-scheduled-post",
  run: (services, postId) =>
    services.transact(async (tx) => {
      const post = await findWaiting(tx, "id", postId);
      if (post) await release(tx, post);
    }),
});

export const followVideo = videoProcessed.react(async (tx, { mediaId, state }) => {
  const post = await findWaiting(tx, "video_id", mediaId);
  if (!post) return;
  if (state === "ready") return release(tx, post);

  await tx.db.updateTable("posts").set({ state: "draft" }).where("id", "=", post.id).execute();
  await tellAuthor(
    tx,
    post,
    "Your video could not be prepared, so its post is in your drafts",
    previewPath,
  );
});

function findWaiting(
  { db }: Transaction,
  column: "id" | "video_id",
  value: number | string,
): Promise<PostRow | undefined> {
  return db
    .selectFrom("posts")
    .selectAll()
    .where(column, "=", value)
    .where("state", "=", "scheduled")
    .executeTakeFirst();
}

async function release(tx: Transaction, post: PostRow): Promise<void> {
  const outcome = await advance(tx, post);
  if ("standing" in outcome && outcome.standing === "published") {
    await tellAuthor(tx, post, "Your post is published", postPath);
  }
}

export function noticeKey(postId: number): string {
  return `post-state:${postId}`;
}

async function tellAuthor(
  tx: Transaction,
  { id, author_id: to, body: content }: PostRow,
  message: string,
  pathOf: (id: number) => string,
): Promise<void> {
  await notify(tx, {
    type: "status_update",
    to,
    message,
    content,
    targetUrl: pathOf(id),
    key: noticeKey(id),
  });
}
