import { HOUR, MINUTE, SECOND } from "~/common/time";
import { runChild } from "../child-process.server";
import { MOST_DURATION, positionIn, type VideoFacts } from "./video-probe.server";

const FRAMES_PER_SECOND = 30;
const FULL_HD = { long: 1920, short: 1080 };
const POSTER_WIDTH = 720;

/** Brings HDR's reference white to SDR's white, and rolls off only what is brighter. */
const TONE_MAPPING = [
  // HDR is always BT.2020, but not every editor says so.
  "setparams=color_primaries=bt2020:colorspace=bt2020nc",
  "zscale=transfer=linear:npl=203",
  "format=gbrpf32le",
  "zscale=primaries=bt709",
  "tonemap=mobius:param=0.6:peak=5:desat=0",
  "zscale=transfer=bt709:matrix=bt709:range=limited",
];

const PICTURE_SETTINGS = words(`-c:v libx264 -preset veryfast -crf 23 -maxrate 6M -bufsize 12M
  -g ${2 * FRAMES_PER_SECOND} -colorspace bt709 -color_primaries bt709 -color_trc bt709 -color_range tv`);
const SOUND_SETTINGS = words("-af aresample=48000:async=1:first_pts=0 -ac 2 -c:a aac -b:a 128k");
const FILE_SETTINGS = words("-map_metadata -1 -map_chapters -1 -movflags +faststart -f mp4");

/** Fits full HD either way up, is never enlarged, and has the even sides that H.264 needs. */
export function encodedSize({ width, height }: VideoFacts): { width: number; height: number } {
  const scale = Math.min(
    1,
    FULL_HD.long / Math.max(width, height),
    FULL_HD.short / Math.min(width, height),
  );
  const even = (side: number): number => Math.max(2, 2 * Math.floor(Math.round(side * scale) / 2));
  return { width: even(width), height: even(height) };
}

/** Writes an upright MP4 at a constant rate in SDR, with no metadata and its index first. */
export async function encodeVideo(
  source: VideoFacts,
  destination: string,
  { signal, onProgress }: { signal: AbortSignal; onProgress(fraction: number): void },
): Promise<void> {
  const sound =
    source.soundStream === undefined ? [] : ["-map", `0:${source.soundStream}`, ...SOUND_SETTINGS];

  await runChild(
    "ffmpeg",
    [
      ...words("-v error -progress pipe:1 -stats_period 1"),
      ...source.input,
      ...["-map", `0:${source.pictureStream}`, "-vf", filtersFor(source), ...PICTURE_SETTINGS],
      ...sound,
      // A file may understate its length.
      ...["-t", String(MOST_DURATION / SECOND + 1), ...FILE_SETTINGS, destination],
    ],
    { timeout: HOUR, signal, onOutput: (text) => onProgress(positionIn(text) / source.duration) },
  );
}

/** Picks a typical frame from the first two seconds, so that a fade from black is passed over. */
export async function writePoster(
  video: VideoFacts,
  destination: string,
  signal: AbortSignal,
): Promise<void> {
  const size = `'min(iw,${POSTER_WIDTH})':-1:out_color_matrix=bt601:out_range=pc`;
  const filters = `framestep=5,scale=${size},thumbnail=12`;
  const output = words("-frames:v 1 -pix_fmt yuvj420p -q:v 4 -f mjpeg");

  await runChild(
    "ffmpeg",
    ["-v", "error", ...video.input, "-vf", filters, ...output, destination],
    {
      timeout: MINUTE,
      signal,
    },
  );
}

function filtersFor(source: VideoFacts): string {
  const { width, height } = encodedSize(source);
  // Players take an unlabelled HD video for BT.709, but ffmpeg would take it for BT.601.
  const matrix = !source.colourSpace && Math.min(width, height) >= 720 ? "bt709" : "auto";

  return [
    "yadif=deint=interlaced",
    `fps=${FRAMES_PER_SECOND}:start_time=0:eof_action=pass`,
    // Tone mapping is the costly step, so it comes after frames are dropped and made smaller.
    ...(source.isHdr
      ? [`scale=${width}:${height}`, ...TONE_MAPPING]
      : [`scale=${width}:${height}:in_color_matrix=${matrix}:out_color_matrix=bt709:out_range=tv`]),
    "setsar=1",
    "format=yuv420p",
  ].join(",");
}

function words(text: string): string[] {
  return text.split(/\s+/);
}
