import { recordMedia, type StoredMedia } from "~/platform/media/library.server";
import { withPhotos } from "~/platform/media/photos.server";
import type { Upload } from "~/platform/media/uploads.server";
import { recordVideo, withVideo, type StoredVideo } from "~/platform/media/videos.server";
import type { Caller } from "~/platform/operation.server";
import type { Refusal } from "~/platform/refusal.server";
import type { Transaction } from "~/platform/transaction.server";
import type { Viewer } from "~/platform/viewer.server";
import { POST_MEDIA } from "./access.server";
import type { Composed } from "./schema";

export interface Attachments {
  photos: StoredMedia[];
  video: StoredVideo | null;
}

export function uploadsIn({ uploads = [] }: Caller, field: string): Upload[] {
  return uploads.filter((upload) => upload.field === field);
}

/** Converts what came with the form, then runs `save` in a transaction. */
export function withAttachments<Outcome>(
  caller: Caller<Viewer>,
  { videoUpload }: Composed,
  save: (tx: Transaction, attachments: Attachments) => Promise<Outcome>,
): Promise<Outcome | Refusal> {
  const { services } = caller;
  return withPhotos(services, uploadsIn(caller, "photos"), "shared", (photos) =>
    withVideo(caller, videoUpload, (video) =>
      services.transact((tx) => save(tx, { photos, video })),
    ),
  );
}

export async function recordAttachments(
  tx: Transaction,
  ownerId: number,
  { photos, video }: Attachments,
): Promise<Refusal | undefined> {
  const owner = { ownerId, purpose: POST_MEDIA };
  return video ? recordVideo(tx, video, owner) : recordMedia(tx, photos, owner);
}

/** Gives a post that lists no photos the ones that it keeps, and then the new ones. */
export async function arrangePhotos(
  tx: Transaction,
  postId: number,
  { kept, alts }: Pick<Composed, "kept" | "alts">,
  added: StoredMedia[],
): Promise<void> {
  const photos = [...kept, ...added.map(({ id }, index) => ({ id, alt: alts[index] ?? "" }))];
  if (photos.length === 0) return;

  await tx.db
    .insertInto("post_photos")
    .values(
      photos.map(({ id, alt }, position) => ({ media_id: id, post_id: postId, position, alt })),
    )
    .execute();
}
