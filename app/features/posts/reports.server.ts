import { removalOrdered } from "~/features/moderation/index.server";
import { visibleTo } from "~/features/visibility/index.server";
import type { Services } from "~/platform/services.server";
import type { Viewer } from "~/platform/viewer.server";
import { findVisiblePost, postVisibleTo } from "./access.server";
import { removeComment } from "./delete-comment.server";
import { removePost } from "./delete-post.server";

type Reportable = { authorId: number; text: string } | undefined;

export async function reportablePost(
  { db }: Services,
  viewer: Viewer,
  id: number,
): Promise<Reportable> {
  const post = await findVisiblePost(db, viewer.id, id);
  return post && { authorId: post.authorId, text: post.body };
}

export function reportableComment(
  { db }: Services,
  viewer: Viewer,
  id: number,
): Promise<Reportable> {
  return db
    .selectFrom("post_comments as comment")
    .innerJoin("posts", "posts.id", "comment.post_id")
    .select(["comment.author_id as authorId", "comment.body as text"])
    .where("comment.id", "=", id)
    .where(postVisibleTo(viewer.id))
    .where(visibleTo(viewer.id, "comment.author_id"))
    .executeTakeFirst();
}

export const obeyRemoval = removalOrdered.react(async (tx, { kind, subjectId }) => {
  if (kind === "comment") await removeComment(tx, subjectId);
  if (kind !== "post") return;

  const post = tx.db.selectFrom("posts").selectAll().where("id", "=", subjectId);
  await removePost(tx, await post.executeTakeFirstOrThrow());
});
