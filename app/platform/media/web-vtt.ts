import { excerpt, tidyLine } from "~/common/text";
import { HOUR, MINUTE, SECOND } from "~/common/time";

/** A fault in a captions file. Its message completes a sentence that starts with the file's name. */
export class CaptionError extends Error {}

interface Cue {
  start: number;
  end: number;
  lines: string[];
}

const TIME = String.raw`((?:\d{1,2}:)?\d{1,2}:\d{1,2}(?:[.,]\d{1,3})?)`;
const TIMING = new RegExp(String.raw`^${TIME} ?(?:-{1,2}|[–—])> ?${TIME}(?: |$)`);
const MEANT_AS_TIMING = /-->|^\d+:\d+:\d+[.,]\d+/;

/** Styling that SRT and WebVTT put around words, which the player's own settings replace. */
const MARKUP = /<\/?(?:[biuc]|v|font|lang|ruby|rt)(?:[ .][^<>]{0,200})?>|<[\d:.]+>|\{\\[^{}]*\}/gi;

/** Rewrites SRT or WebVTT as WebVTT that holds nothing but times and plain text. */
export function toWebVtt(bytes: Uint8Array): string {
  const cues = readCues(decode(bytes)).filter((cue) => cue.lines.length > 0);
  if (cues.length === 0) throw new CaptionError("has no captions. Choose a WebVTT or SRT file.");

  const blocks = cues
    .sort((one, other) => one.start - other.start)
    .map(({ start, end, lines }) => [`${clock(start)} --> ${clock(end)}`, ...lines].join("\n"));
  return `${["WEBVTT", ...blocks].join("\n\n")}\n`;
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new CaptionError("is not UTF-8 text. Save it as a WebVTT or SRT file in UTF-8.");
  }
}

function readCues(text: string): Cue[] {
  const lines = text.split(/\r*\n|\r/).map(tidyLine);
  // In WebVTT, what follows a blank line is a note or a name. SRT has neither, so there it is text.
  const blankEndsCue = lines.some((line) => line.startsWith("WEBVTT"));
  const filled = lines.flatMap((line, index) => (line ? { line, number: index + 1 } : []));

  const cues: Cue[] = [];
  let open: Cue | undefined;
  filled.forEach(({ line, number }, index) => {
    const isCueNumber = /^\d+$/.test(line) && TIMING.test(filled[index + 1]?.line ?? "");
    if (blankEndsCue && !lines[number - 2]) open = undefined;

    if (MEANT_AS_TIMING.test(line) || TIMING.test(line)) {
      cues.push((open = readTiming(line, number)));
    } else if (!isCueNumber || (blankEndsCue && open)) {
      const words = line.replace(MARKUP, "").replaceAll("<", "&lt;").replaceAll(">", "&gt;").trim();
      if (words) open?.lines.push(words);
    }
  });
  return cues;
}

function readTiming(line: string, lineNumber: number): Cue {
  const [, start, end] = TIMING.exec(line) ?? [];
  const where = `on line ${lineNumber} (${excerpt(line, 40)})`;
  if (!start || !end) {
    throw new CaptionError(
      `has times that cannot be read ${where}. Write them like 00:00:01,000 --> 00:00:04,000.`,
    );
  }

  const cue = { start: milliseconds(start), end: milliseconds(end), lines: [] };
  if (cue.end < cue.start)
    throw new CaptionError(`has a caption ending before it starts ${where}.`);
  return cue;
}

function milliseconds(time: string): number {
  const [seconds = 0, minutes = 0, hours = 0] = time
    .replace(",", ".")
    .split(":")
    .map(Number)
    .reverse();
  return Math.round(hours * HOUR + minutes * MINUTE + seconds * SECOND);
}

function clock(time: number): string {
  return new Date(time).toISOString().slice(11, 23);
}
