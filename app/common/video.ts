import { MEGABYTE } from "./media";

export const VIDEO_LIMITS = {
  bytes: 500 * MEGABYTE,
  minutes: 5,
  megapixels: 36,
  captionBytes: MEGABYTE,
};

export const VIDEO_UPLOAD_RULES = {
  video: { mostFiles: 1, mostBytes: VIDEO_LIMITS.bytes },
  captions: { mostFiles: 1, mostBytes: VIDEO_LIMITS.captionBytes },
};

export const VIDEO_FILE = "video.mp4";
export const POSTER_FILE = "poster.jpg";

export const UPLOADS_PATH = "/uploads";
export const CSRF_HEADER = "X-CSRF-Token";

export interface Video {
  id: string;
  width: number;
  height: number;
  state: "processing" | "ready" | "failed";
  /** From 0 to 100. */
  progress: number;
  problem: string | null;
  captionsFile: string | null;
}
