import { link, stat } from "node:fs/promises";
import type { Db } from "~db/database";
import { jsonList } from "~db/dialect";
import { prepared, type Placeholders } from "~db/prepared";
import type { Video } from "~/common/video";
import { enqueue } from "../jobs/job.server";
import type { Caller } from "../operation.server";
import { isRefusal, refuse, type Refusal } from "../refusal.server";
import type { Services } from "../services.server";
import type { Transaction } from "../transaction.server";
import type { Viewer } from "../viewer.server";
import { newMediaId, recordMedia, removeUnrecorded, type StoredMedia } from "./library.server";
import { discardUploads, finishedUpload } from "./resumable-uploads.server";
import { temporaryPath, type Upload } from "./uploads.server";
import { storeCaptions } from "./video-captions.server";
import { encodedSize } from "./video-encode.server";
import { normaliseVideo, SOURCE_FILE } from "./video-job.server";
import { isFfmpegMissing, probeVideo, VideoError } from "./video-probe.server";

export { replaceCaptions } from "./video-captions.server";
export { videoProcessed } from "./video-job.server";

const FFMPEG_MISSING =
  "Videos need ffmpeg, which is not installed on this site's server. Its operator can add it with: sudo apt-get install ffmpeg (on a Mac, brew install ffmpeg)";

export interface StoredVideo extends StoredMedia {
  duration: number;
  hasSound: boolean;
  captionsFile: string | null;
  /** The resumable upload that it came from. */
  uploadId?: string;
}

export function sentVideo({ uploads }: Caller, uploadId: string | undefined): boolean {
  return Boolean(uploadId ?? uploads?.some(({ field }) => field === "video"));
}

/**
 * Checks and stores the video that came with a form or ahead of it, then calls `keep`, which should
 * pass it to `recordVideo`. If it does not, a resumable upload stays for the form's next attempt.
 */
export async function withVideo<Outcome>(
  caller: Caller<Viewer>,
  uploadId: string | undefined,
  keep: (video: StoredVideo | null) => Promise<Outcome>,
): Promise<Outcome | Refusal> {
  const { services, viewer, uploads = [] } = caller;
  const captions = uploads.find(({ field }) => field === "captions");
  const upload = uploadId
    ? await finishedUpload(services, viewer.id, uploadId, "video")
    : uploads.find(({ field }) => field === "video");

  if (isRefusal(upload)) return upload;
  if (!upload && captions) return refuse("invalid", "Choose the video for these captions", "video");
  if (!upload) return keep(null);

  const id = newMediaId();
  try {
    const captionsFile = captions ? await storeCaptions(services, id, captions) : null;
    if (isRefusal(captionsFile)) return captionsFile;

    const video = await storeSource(services, id, upload);
    return isRefusal(video) ? video : await keep({ ...video, captionsFile, uploadId });
  } finally {
    await removeUnrecorded(services, [id]);
  }
}

/** Makes a stored video a member's, if they have room, and queues its conversion. */
export async function recordVideo(
  tx: Transaction,
  { duration, hasSound, captionsFile, uploadId, ...media }: StoredVideo,
  owner: { ownerId: number; purpose: string },
): Promise<Refusal | undefined> {
  const refusal = await recordMedia(tx, [media], owner);
  if (refusal) return refusal;

  await tx.db
    .insertInto("videos")
    .values({
      media_id: media.id,
      state: "processing",
      duration,
      has_sound: Number(hasSound),
      captions_file: captionsFile,
    })
    .execute();
  if (uploadId) await discardUploads(tx, [uploadId]);
  await enqueue(tx, normaliseVideo, media.id);
  return undefined;
}

async function storeSource(
  { config, storage }: Services,
  id: string,
  upload: Upload,
): Promise<Omit<StoredVideo, "captionsFile"> | Refusal> {
  try {
    const facts = await probeVideo(upload.path);
    const { size: bytes } = await stat(upload.path);

    // Storage takes a file over, so it is given a second name for the same bytes.
    const path = temporaryPath(config);
    await link(upload.path, path);
    await storage.put(id, SOURCE_FILE, path);

    const hasSound = facts.soundStream !== undefined;
    return { id, kind: "video", ...encodedSize(facts), bytes, duration: facts.duration, hasSound };
  } catch (error) {
    if (isFfmpegMissing(error)) return refuse("unavailable", FFMPEG_MISSING, upload.field);
    if (!(error instanceof VideoError)) throw error;
    return refuse("invalid", `${upload.name} ${error.message}`, upload.field);
  }
}

const videosById = prepared((db, $: Placeholders<{ ids: string }>) =>
  db
    .selectFrom("videos")
    .innerJoin("media", "media.id", "videos.media_id")
    .select(["id", "width", "height", "state", "progress", "problem"])
    .select("captions_file as captionsFile")
    .where("media_id", "in", jsonList<string>($.ids)),
);

/** The caller has checked that the viewer may see whatever these belong to. */
export async function findVideos(db: Db, ids: string[]): Promise<Map<string, Video>> {
  const videos = ids.length > 0 ? await videosById(db, { ids: JSON.stringify(ids) }) : [];
  return new Map(videos.map((video) => [video.id, video]));
}

export async function findOwnVideo(
  db: Db,
  ownerId: number,
  id: string,
): Promise<Video | undefined> {
  const own = await db
    .selectFrom("media")
    .select("id")
    .where("id", "=", id)
    .where("owner_id", "=", ownerId)
    .executeTakeFirst();
  return own && (await findVideos(db, [id])).get(id);
}
