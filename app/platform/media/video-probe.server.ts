import { z } from "zod";
import { MINUTE, SECOND } from "~/common/time";
import { VIDEO_LIMITS } from "~/common/video";
import { runChild } from "../child-process.server";

/** A fault in the video itself. Its message completes a sentence that starts with the file's name. */
export class VideoError extends Error {}

export const DAMAGED = "is damaged or incomplete. Save or export it again, then retry.";
const NOT_A_VIDEO = "is not a video. Choose an MP4, MOV, WebM, MKV, 3GP or AVI file.";

/** Cameras overrun a set length by a few frames. */
export const MOST_DURATION = VIDEO_LIMITS.minutes * MINUTE + SECOND;

/** By the type that the content shows. None of these readers follows a link to another file. */
const DEMUXERS: Record<string, string> = {
  mp4: "mov",
  m4v: "mov",
  mov: "mov",
  "3gp": "mov",
  "3g2": "mov",
  webm: "matroska",
  mkv: "matroska",
  avi: "avi",
};

const probeReport = z.object({
  format: z.object({
    duration: z.coerce.number().default(0),
    start_time: z.coerce.number().default(0),
  }),
  streams: z.array(
    z.object({
      index: z.number(),
      codec_type: z.string().optional(),
      codec_name: z.string().optional(),
      width: z.number().default(0),
      height: z.number().default(0),
      sample_aspect_ratio: z.string().default("1:1"),
      color_space: z.string().optional(),
      color_transfer: z.string().default(""),
      disposition: z.object({ attached_pic: z.number() }),
      side_data_list: z.array(z.object({ rotation: z.number().optional() })).default([]),
    }),
  ),
});

type Stream = z.output<typeof probeReport>["streams"][number];

export interface VideoFacts {
  /** The arguments that make ffmpeg read this file and nothing else. */
  input: string[];
  pictureStream: number;
  soundStream: number | undefined;
  /** As it is meant to be seen: upright, with square pixels. */
  width: number;
  height: number;
  /** In milliseconds. */
  duration: number;
  colourSpace: string | undefined;
  isHdr: boolean;
}

/** Reads what a video is from its content, and rejects with a `VideoError` if it breaks a limit. */
export async function probeVideo(path: string): Promise<VideoFacts> {
  const input = ["-protocol_whitelist", "file", "-f", await demuxerFor(path), "-i", path];
  const report = await read("ffprobe", ["-show_format", "-show_streams", "-of", "json", ...input]);
  const { format, streams } = probeReport.parse(JSON.parse(report));

  const playable = streams.filter((one) => one.codec_name && !one.disposition.attached_pic);
  const picture = playable.find((stream) => stream.codec_type === "video");
  if (!picture) throw new VideoError(NOT_A_VIDEO);

  const megapixels = Math.ceil((picture.width * picture.height) / 1e6);
  if (megapixels > VIDEO_LIMITS.megapixels) {
    throw new VideoError(
      `has ${megapixels} megapixels in a frame, and the limit is ${VIDEO_LIMITS.megapixels}.`,
    );
  }

  // In a piece cut from a longer recording, the stated length may include what came before it.
  const stated = format.start_time < 1 ? Math.round(format.duration * SECOND) : 0;
  const duration = stated || (await measure(input));
  if (megapixels === 0 || duration <= 0) throw new VideoError(DAMAGED);
  if (duration >= MOST_DURATION) {
    throw new VideoError(
      `is longer than the limit of ${VIDEO_LIMITS.minutes} minutes. Trim it, then retry.`,
    );
  }

  return {
    input,
    pictureStream: picture.index,
    soundStream: playable.find((stream) => stream.codec_type === "audio")?.index,
    ...shownSize(picture),
    duration,
    colourSpace: picture.color_space,
    isHdr: ["smpte2084", "arib-std-b67"].includes(picture.color_transfer),
  };
}

/** The latest position, in milliseconds, in the output of ffmpeg's `-progress`. */
export function positionIn(progress: string): number {
  const microseconds = [...progress.matchAll(/^out_time_us=(\d+)$/gm)].at(-1)?.[1] ?? 0;
  return Math.round(Number(microseconds) / 1000);
}

async function demuxerFor(path: string): Promise<string> {
  const { fileTypeFromFile } = await import("file-type");
  const type = await fileTypeFromFile(path).catch(damaged);
  const demuxer = type && DEMUXERS[type.ext];
  if (!demuxer) throw new VideoError(NOT_A_VIDEO);
  return demuxer;
}

/** Browsers record without stating a length, so the packets are run through, undecoded. */
async function measure(input: string[]): Promise<number> {
  const output = ["-c", "copy", "-progress", "pipe:1", "-f", "null", "-"];
  return positionIn(await read("ffmpeg", [...input, ...output]));
}

function shownSize(picture: Stream): { width: number; height: number } {
  const [across = 1, down = 1] = picture.sample_aspect_ratio.split(":").map(Number);
  const width = picture.width * (across / down || 1);
  const isSideways = picture.side_data_list.some(
    ({ rotation = 0 }) => Math.abs(rotation) % 180 === 90,
  );
  return isSideways ? { width: picture.height, height: width } : { width, height: picture.height };
}

export function isFfmpegMissing(error: unknown): boolean {
  const { code, syscall } = error as NodeJS.ErrnoException;
  return code === "ENOENT" && Boolean(syscall?.startsWith("spawn"));
}

function read(program: string, args: string[]): Promise<string> {
  return runChild(program, ["-v", "error", ...args], { timeout: MINUTE }).catch(damaged);
}

function damaged(cause: unknown): never {
  // A system call's failure, such as a missing program, is no fault of the video.
  throw (cause as NodeJS.ErrnoException).syscall ? cause : new VideoError(DAMAGED, { cause });
}
