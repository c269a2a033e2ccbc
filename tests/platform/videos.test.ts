import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { claimJob, runJob } from "~/platform/jobs/run-job.server";
import { deleteMedia, openMediaFile } from "~/platform/media/library.server";
import { findVideos, replaceCaptions } from "~/platform/media/videos.server";
import { sample } from "../support/files";
import { openProduct, upload } from "../support/product";
import { cornerColours, describeFile, fileWith, keepVideo, madeByFfmpeg } from "../support/videos";

const SAMPLES = [
  "sideways-with-gps.mov",
  "hdr-hevc.mov",
  "silent-variable-rate.mp4",
  "browser-recording.webm",
];

async function scene() {
  const product = await openProduct();
  const { services } = product;
  const asha = await product.member("Asha Rao");

  const send = (path: string, captions?: string) =>
    keepVideo(services, asha, [
      upload("video", path),
      ...(captions ? [upload("captions", captions)] : []),
    ]);

  return {
    ...product,
    asha,
    send,
    video: async (id: string) => (await findVideos(product.db, [id])).get(id),
    storedFiles: () =>
      readdirSync(join(product.dataDir, "media"), { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map((entry) => entry.name),
    async convert(path: string) {
      const id = await send(path);
      await product.runJobs();
      return services.storage.localPath(id, "video.mp4");
    },
  };
}

/** The channel that stands well clear of the other two, which a washed-out colour has none of. */
const hue = (colour: number[]) =>
  ["red", "green", "blue"].find((_, channel) =>
    colour.every((value, other) => other === channel || colour[channel] - value > 90),
  );

describe("conversion", () => {
  test.each(SAMPLES)(
    "%s comes out upright, vivid, at a constant rate and with no location",
    async (name) => {
      const { convert, storedFiles } = await scene();
      const path = await convert(sample(name));
      const { streams, format } = describeFile(path);
      const bytes = readFileSync(path, "latin1");

      expect(streams[0]).toMatchObject({
        codec_name: "h264",
        pix_fmt: "yuv420p",
        width: 360,
        height: 640,
        avg_frame_rate: "30/1",
        color_transfer: "bt709",
      });
      expect(streams[0].side_data_list).toBeUndefined();
      expect(streams).toHaveLength(name.startsWith("silent") ? 1 : 2);
      expect(Number(format.duration)).toBeCloseTo(2, 0);
      for (const file of [path, join(dirname(path), "poster.jpg")]) {
        expect(cornerColours(file).map(hue), String(cornerColours(file))).toEqual([
          "red",
          "green",
          "blue",
        ]);
      }
      expect(bytes).not.toMatch(/12\.5000|loci|©xyz/);
      expect(bytes.indexOf("moov")).toBeLessThan(bytes.indexOf("mdat"));
      expect(storedFiles().sort()).toEqual(["poster.jpg", "video.mp4"]);
    },
  );

  test.each([
    ["a large picture shrinks to full HD", "color=s=2560x1440:d=0.1", [1920, 1080]],
    ["wide pixels become square", "color=s=100x100:d=0.1,setsar=2", [200, 100]],
    ["HDR that names no primaries converts", "color=s=64x48:d=0.1 -color_trc smpte2084", [64, 48]],
    [
      "a piece of a long recording is as long as itself",
      "color=s=64x48:d=1 -output_ts_offset 400 -f matroska",
      [64, 48],
    ],
    ["a single frame is still a video", "color=s=64x48:r=120:d=0.005", [64, 48]],
  ])("%s", async (_, source, size) => {
    const { convert } = await scene();
    const path = await convert(madeByFfmpeg("clip.mp4", `-f lavfi -i ${source} -preset ultrafast`));
    const [{ width, height }] = describeFile(path).streams;
    expect([width, height]).toEqual(size);
  });

  test("the original is never served, even to its owner while it waits", async () => {
    const { services, asha, send, video, storedFiles } = await scene();
    const id = await send(sample("sideways-with-gps.mov"));

    expect(await video(id)).toMatchObject({ state: "processing", width: 360, height: 640 });
    expect(storedFiles()).toEqual(["source"]);
    expect(await openMediaFile(services, asha, { id, file: "source" })).toBeNull();
  });

  test("progress is stored before the video is ready", async () => {
    const { send, runJobs, queries, video } = await scene();
    const id = await send(sample("browser-recording.webm"));
    await runJobs();

    expect(queries.some((sql) => sql.startsWith('update "videos" set "progress"'))).toBe(true);
    expect(await video(id)).toMatchObject({ state: "ready", progress: 100 });
  });

  test.each(["stopped", "killed"])("goes on after the server is %s", async (how) => {
    const { services, clock, send, runJobs, video } = await scene();
    const id = await send(sample("hdr-hevc.mov"));

    const claimed = await claimJob(services, "heavy");
    if (how === "stopped" && claimed) await runJob(services, claimed, AbortSignal.abort());
    expect(await video(id)).toMatchObject({ state: "processing" });

    clock.now += 31_000;
    await runJobs();
    expect(await video(id)).toMatchObject({ state: "ready" });
  });

  test("a video that is cut short fails with the reason, and keeps no file", async () => {
    const { send, runJobs, video, storedFiles } = await scene();
    const whole = readFileSync(
      madeByFfmpeg("whole.mp4", "-f lavfi -i testsrc=s=64x64:d=10 -movflags +faststart"),
    );
    const id = await send(fileWith("half.mp4", whole.subarray(0, whole.length / 2)));
    await runJobs();

    expect(await video(id)).toMatchObject({
      state: "failed",
      problem: expect.stringContaining("damaged or incomplete"),
    });
    expect(storedFiles()).toEqual([]);
  });

  test("a video deleted while it waits leaves no file and no failed job", async () => {
    const { services, db, send, runJobs, storedFiles } = await scene();
    const id = await send(sample("hdr-hevc.mov"));
    await services.transact((tx) => deleteMedia(tx, [id]));
    await runJobs();

    expect(storedFiles()).toEqual([]);
    expect(await db.selectFrom("jobs").selectAll().where("lane", "=", "heavy").execute()).toEqual(
      [],
    );
  });
});

describe("refusals name the file and keep nothing", () => {
  const neighbour = sample("hdr-hevc.mov");

  test.each([
    [
      "is not a video",
      () =>
        fileWith(
          "list.mp4",
          `#EXTM3U\n#EXT-X-TARGETDURATION:2\n#EXTINF:2,\n${neighbour}\n#EXT-X-ENDLIST\n`,
        ),
    ],
    ["is not a video", () => fileWith("joined.mov", `ffconcat version 1.0\nfile '${neighbour}'\n`)],
    ["is not a video", () => fileWith("empty.mp4", "")],
    ["is not a video", () => sample("short-with-cover.mp3")],
    ["is not a video", () => sample("heic-named-as.JPG")],
    ["is not a video", () => madeByFfmpeg("sound.mp4", "-f lavfi -i sine=d=0.1")],
    ["is damaged", () => fileWith("start.mov", readFileSync(neighbour).subarray(0, 3000))],
    [
      "is longer than the limit of 5 minutes",
      () => madeByFfmpeg("long.mp4", "-f lavfi -i color=s=16x16:r=1:d=302"),
    ],
    [
      "is longer than the limit of 5 minutes",
      () =>
        madeByFfmpeg("unstated.webm", "-f lavfi -i color=s=16x16:r=1:d=305 -c:v libvpx -live 1"),
    ],
  ])("%s (%#)", async (message, make) => {
    const { send, storedFiles } = await scene();
    const path = make();

    expect(await send(path)).toMatchObject({
      field: "video",
      message: expect.stringContaining(`${upload("video", path).name} ${message}`),
    });
    expect(storedFiles()).toEqual([]);
  });

  test("without ffmpeg, the message names the command that installs it", async () => {
    const { send } = await scene();
    vi.stubEnv("PATH", dirname(fileWith("nothing", "")));
    onTestFinished(() => void vi.unstubAllEnvs());

    expect(await send(neighbour)).toMatchObject({
      message: expect.stringContaining("apt-get install ffmpeg"),
    });
  });
});

describe("captions", () => {
  const srt = (text: string) =>
    fileWith("words.srt", `1\n00:00:00,000 --> 00:00:01,500\n${text}\n`);

  test("are stored as WebVTT, and can be replaced and removed", async () => {
    const { services, send, video, storedFiles } = await scene();
    const id = await send(sample("hdr-hevc.mov"), srt("नमस्ते"));
    const stored = async () =>
      readFileSync(services.storage.localPath(id, String((await video(id))?.captionsFile)), "utf8");
    expect(await stored()).toBe("WEBVTT\n\n00:00:00.000 --> 00:00:01.500\nनमस्ते\n");

    await replaceCaptions(services, id, upload("captions", srt("வணக்கம்")));
    expect(await stored()).toContain("வணக்கம்");

    await replaceCaptions(services, id, null);
    expect(await video(id)).toMatchObject({ captionsFile: null });
    expect(storedFiles()).toEqual(["source"]);
  });

  test("that cannot be read refuse the form on their own field", async () => {
    const { send, storedFiles } = await scene();
    expect(await send(sample("hdr-hevc.mov"), fileWith("notes.txt", "Hello"))).toMatchObject({
      field: "captions",
      message: "notes.txt has no captions. Choose a WebVTT or SRT file.",
    });
    expect(storedFiles()).toEqual([]);
  });
});
