import { execFileSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import type { Upload } from "~/platform/media/uploads.server";
import { recordVideo, withVideo } from "~/platform/media/videos.server";
import type { Services } from "~/platform/services.server";
import type { Viewer } from "~/platform/viewer.server";
import { scratchFolder } from "./files";

function scratchPath(name: string) {
  const folder = scratchFolder();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return join(folder, name);
}

export function fileWith(name: string, content: string | Buffer) {
  const path = scratchPath(name);
  writeFileSync(path, content);
  return path;
}

/** A file that ffmpeg makes from these arguments, which are split at spaces. */
export function madeByFfmpeg(name: string, args: string) {
  const path = scratchPath(name);
  execFileSync("ffmpeg", ["-v", "error", ...args.split(" "), path]);
  return path;
}

/** Does what a feature's operation does with a video. Returns its id, or the refusal. */
export function keepVideo(
  services: Services,
  viewer: Viewer,
  uploads: Upload[],
  uploadId?: string,
) {
  return withVideo({ services, viewer, uploads }, uploadId, (video) =>
    services.transact(
      async (tx) =>
        video &&
        ((await recordVideo(tx, video, { ownerId: viewer.id, purpose: "test" })) ?? video.id),
    ),
  ) as Promise<string>;
}

export function describeFile(path: string) {
  const args = ["-v", "error", "-show_format", "-show_streams", "-of", "json", path];
  return JSON.parse(execFileSync("ffprobe", args, { encoding: "utf8" }));
}

/** The first frame's colours at top left, top right and bottom, as stored rather than as rotated. */
export function cornerColours(path: string) {
  const output = "-frames:v 1 -vf scale=8:8:flags=area -pix_fmt rgb24 -f rawvideo -".split(" ");
  const pixels = execFileSync("ffmpeg", ["-v", "error", "-noautorotate", "-i", path, ...output]);
  const at = (x: number, y: number) => [...pixels.subarray((y * 8 + x) * 3, (y * 8 + x + 1) * 3)];
  return [at(1, 1), at(6, 1), at(4, 6)];
}
