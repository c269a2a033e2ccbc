import { deleteMedia } from "~/platform/media/library.server";
import { replaceCaptions, sentVideo } from "~/platform/media/videos.server";
import { defineOperation, signedIn } from "~/platform/operation.server";
import { isRefusal, refuse } from "~/platform/refusal.server";
import type { Transaction } from "~/platform/transaction.server";
import { POST_GONE } from "./access.server";
import { arrangePhotos, recordAttachments, uploadsIn, withAttachments } from "./attachments.server";
import { checkPost, type PostContent } from "./check-post.server";
import { findOwnPost, photoIdsOf, type PostRow } from "./own-post.server";
import { republish } from "./publication.server";
import { advance } from "./schedule.server";
import { editPostSchema, type Composed } from "./schema";

const VIDEO_TOO_LATE = refuse("conflict", "A video cannot be added to a published post.");

export const editPost = defineOperation({
  input: editPostSchema,
  access: signedIn,
  limit: { name: "edits", most: 60, seconds: 600 },
  async run(caller, input) {
    const { services, viewer } = caller;
    const opened = await findOwnPost(services.db, viewer.id, input.postId);
    if (!opened) return POST_GONE;

    const hasNewVideo = sentVideo(caller, input.videoUpload);
    const keptVideoId = hasNewVideo || input.removeVideo ? null : opened.video_id;
    const kept = keptPhotos(input, await photoIdsOf(services.db, opened.id));
    const content = await checkPost(caller, input, {
      photos: kept.length + uploadsIn(caller, "photos").length,
      video: hasNewVideo || keptVideoId !== null,
    });
    if (isRefusal(content)) return content;

    const [captions] = uploadsIn(caller, "captions");
    const refusal =
      captions && keptVideoId && (await replaceCaptions(services, keptVideoId, captions));
    if (refusal) return refusal;

    const uploads = hasNewVideo ? caller.uploads : uploadsIn(caller, "photos");
    return withAttachments({ ...caller, uploads }, input, async (tx, attachments) => {
      // Converting photos takes time, in which the post may have been published or deleted.
      const before = await findOwnPost(tx.db, viewer.id, input.postId);
      if (!before) return POST_GONE;
      if (attachments.video && before.state === "published") return VIDEO_TOO_LATE;

      const videoId = attachments.video?.id ?? (keptVideoId && before.video_id);
      if (before.video_id && before.video_id !== videoId) await deleteMedia(tx, [before.video_id]);
      const stillKept = await dropPhotos(tx, before.id, input);

      const noRoom = await recordAttachments(tx, viewer.id, attachments);
      if (noRoom) return noRoom;
      await arrangePhotos(tx, before.id, { ...input, kept: stillKept }, attachments.photos);

      const after = await tx.db
        .updateTable("posts")
        .set({ ...content, video_id: videoId, ...publishedFields(before, content, tx.now) })
        .where("id", "=", before.id)
        .returningAll()
        .executeTakeFirstOrThrow();
      if (after.state === "published") await republish(tx, before, after);

      const saved = await advance(tx, after);
      return isRefusal(saved) ? saved : { ...saved, wasPublished: before.state === "published" };
    });
  },
});

/** Only ids that the post has count, so nobody's other files can be attached by naming them. */
function keptPhotos({ kept }: Composed, ownIds: string[]): Composed["kept"] {
  const wanted = kept.map((photo, index) => ({ ...photo, move: photo.position - index - 1 }));
  return (
    ownIds
      .flatMap((id) => wanted.find((photo) => photo.id === id && !photo.remove) ?? [])
      // A photo that was moved to a place takes it from the one that was there.
      .sort((one, other) => one.position - other.position || one.move - other.move)
  );
}

/** Unlists all of a post's photos, deletes the unwanted ones, and returns the rest in order. */
async function dropPhotos(
  tx: Transaction,
  postId: number,
  input: Composed,
): Promise<Composed["kept"]> {
  const ownIds = await photoIdsOf(tx.db, postId);
  const kept = keptPhotos(input, ownIds);

  await tx.db.deleteFrom("post_photos").where("post_id", "=", postId).execute();
  await deleteMedia(
    tx,
    ownIds.filter((id) => !kept.some((photo) => photo.id === id)),
  );
  return kept;
}

/** A published post stays published, and says so when its words have changed. */
function publishedFields(before: PostRow, content: PostContent, now: number): Partial<PostRow> {
  if (before.state !== "published") return {};
  return { state: "published", edited_at: content.body === before.body ? before.edited_at : now };
}
