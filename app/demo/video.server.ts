import { writeFile } from "node:fs/promises";
import { MINUTE } from "~/common/time";
import { createPost } from "~/features/posts/create-post.server";
import { runChild } from "~/platform/child-process.server";
import { removeFiles, temporaryPath } from "~/platform/media/uploads.server";
import { isFfmpegMissing } from "~/platform/media/video-probe.server";
import { withArtwork } from "./artwork.server";
import type { Demo } from "./demo.server";

const PAN = "loop=119:1,setpts=N/30/TB,crop=720:540:n*2:0,format=yuv420p";
const CAPTIONS = `1
00:00:00,000 --> 00:00:04,000
[No sound] Keep the pan slow, and end on the light.
`;

/** One post with a video, which is left out where ffmpeg is not installed. */
export async function seedVideo(demo: Demo): Promise<void> {
  const { config } = demo.services;
  const video = { field: "video", name: "pan.mp4", path: temporaryPath(config) };
  const captions = { field: "captions", name: "pan.srt", path: temporaryPath(config) };

  try {
    await withArtwork(demo, { field: "still", width: 960, height: 540 }, ({ path }) => {
      const output = ["-vf", PAN, "-r", "30", "-preset", "ultrafast", "-f", "mp4", video.path];
      return runChild("ffmpeg", ["-v", "error", "-i", path, ...output], { timeout: MINUTE });
    });
    await writeFile(captions.path, CAPTIONS);

    const post = {
      body: "Four seconds is all that an opening shot needs. #editing #travel",
      videoAlt: "A slow pan across three ridges under a low sun",
      submissionKey: "video",
    };
    await demo.act(demo.mentor, createPost, post, [video, captions]);
  } catch (error) {
    if (!isFfmpegMissing(error)) throw error;
  } finally {
    await removeFiles([video.path, captions.path]);
  }
}
