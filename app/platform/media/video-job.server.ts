import { stat } from "node:fs/promises";
import { SECOND } from "~/common/time";
import { POSTER_FILE, VIDEO_FILE } from "~/common/video";
import { defineOccurrence } from "../feature.server";
import { defineJob } from "../jobs/job.server";
import type { Services } from "../services.server";
import { removeFiles, temporaryPath } from "./uploads.server";
import { encodeVideo, writePoster } from "./video-encode.server";
import { DAMAGED, probeVideo, VideoError } from "./video-probe.server";

/** The file as it was sent. With no extension it is never served, so its metadata stays private. */
export const SOURCE_FILE = "source";

export const videoProcessed = defineOccurrence<{
  mediaId: string;
  ownerId: number;
  state: "ready" | "failed";
}>("video-processed");

type Outcome =
  | { state: "ready"; bytes: number; duration: number }
  | { state: "failed"; bytes: 0; problem: string };

export const normaliseVideo = defineJob<string>({
  name: "normalise-video",
  lane: "heavy",
  mostAttempts: 3,
  async run(services, id, { signal, isLastAttempt }) {
    if ((await stateOf(services, id)) === "processing") {
      try {
        await finish(services, id, await convert(services, id, signal));
      } catch (error) {
        const isFinal = error instanceof VideoError || (isLastAttempt && !signal.aborted);
        if (isFinal) await finish(services, id, failure(services, error));
        else if (await stateOf(services, id)) throw error;
      }
    }
    // If it was deleted meanwhile, the files written since must go too.
    await services.storage.remove(id, (await stateOf(services, id)) && SOURCE_FILE);
  },
});

async function convert(services: Services, id: string, signal: AbortSignal): Promise<Outcome> {
  const { config, storage } = services;
  const paths = { [VIDEO_FILE]: temporaryPath(config), [POSTER_FILE]: temporaryPath(config) };

  try {
    const source = await probeVideo(storage.localPath(id, SOURCE_FILE));
    await encodeVideo(source, paths[VIDEO_FILE], trackProgress(services, id, signal));

    // ffmpeg succeeds on a file that was cut short, having converted what there is of it.
    const video = await probeVideo(paths[VIDEO_FILE]);
    if (video.duration < source.duration * 0.9 - SECOND / 2) throw new VideoError(DAMAGED);
    await writePoster(video, paths[POSTER_FILE], signal);

    let bytes = 0;
    for (const [file, path] of Object.entries(paths)) {
      bytes += (await stat(path)).size;
      await storage.put(id, file, path);
    }
    return { state: "ready", bytes, duration: video.duration };
  } finally {
    await removeFiles(Object.values(paths));
  }
}

/** Stores each step forward, and stops the work once the video has been deleted. */
function trackProgress(
  { transact, log }: Services,
  id: string,
  stopping: AbortSignal,
): { signal: AbortSignal; onProgress(fraction: number): void } {
  const deleted = new AbortController();
  let stored = 0;

  return {
    signal: AbortSignal.any([stopping, deleted.signal]),
    onProgress(fraction) {
      const progress = Math.min(99, Math.floor(fraction * 100));
      if (progress <= stored) return;
      stored = progress;

      transact(({ db }) =>
        db.updateTable("videos").set({ progress }).where("media_id", "=", id).executeTakeFirst(),
      ).then(
        ({ numUpdatedRows }) => numUpdatedRows || deleted.abort(),
        (err) => log.error({ err }, "video progress not stored"),
      );
    },
  };
}

function failure({ log }: Services, error: unknown): Outcome {
  const isOwnFault = error instanceof VideoError;
  if (!isOwnFault) log.warn({ err: error }, "video not converted");

  const reason = isOwnFault ? error.message : "could not be converted. Export it as MP4 and retry.";
  return { state: "failed", bytes: 0, problem: `This video ${reason}` };
}

async function finish(services: Services, id: string, outcome: Outcome): Promise<void> {
  const { bytes, ...video } = outcome;

  await services.transact(async (tx) => {
    const media = await tx.db
      .updateTable("media")
      .set({ bytes })
      .where("id", "=", id)
      .returning("owner_id as ownerId")
      .executeTakeFirst();
    if (!media) return;

    await tx.db
      .updateTable("videos")
      .set({ ...video, progress: 100 })
      .where("media_id", "=", id)
      .execute();
    await tx.announce(videoProcessed, { mediaId: id, ownerId: media.ownerId, state: video.state });
  });
}

async function stateOf({ db }: Services, id: string): Promise<string | undefined> {
  const video = await db
    .selectFrom("videos")
    .select("state")
    .where("media_id", "=", id)
    .executeTakeFirst();
  return video?.state;
}
