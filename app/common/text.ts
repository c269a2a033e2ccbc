const graphemes = new Intl.Segmenter("en", { granularity: "grapheme" });

/** What a member meant to type: one kind of line break, no control characters, composed, trimmed. */
export function tidyText(text: string): string {
  return text
    .replace(/\r\n?/g, "\n")
    .replace(/(?![\n\t])\p{Cc}|\p{Cs}/gu, "")
    .normalize("NFC")
    .trim();
}

export function tidyLine(text: string): string {
  return tidyText(text).replace(/\s+/g, " ");
}

/** Counts what a reader sees as characters, stopping once past `most`. */
export function countCharacters(text: string, most: number = Infinity): number {
  const segments = graphemes.segment(text)[Symbol.iterator]();
  let count = 0;
  while (count <= most && !segments.next().done) count++;
  return count;
}

/** The longest real characters (family emoji, conjuncts) take under this many UTF-16 units. */
const MOST_UNITS_PER_CHARACTER = 16;

export function fitsIn(text: string, most: number): boolean {
  if (text.length <= most) return true;
  return text.length <= most * MOST_UNITS_PER_CHARACTER && countCharacters(text, most) <= most;
}

/** One line of at most `most` characters, with an ellipsis where it was cut. */
export function excerpt(text: string, most: number): string {
  const line = text.replace(/\s+/g, " ");
  if (line.length <= most) return line;
  const cut = graphemes.segment(line).containing(most - 1)?.index;
  return `${line.slice(0, cut).trimEnd()}…`;
}

export function initials(name: string): string {
  const words = name.trim().split(/\s+/);
  const ends = words.length > 1 ? [words[0], words.at(-1)] : words;
  const letters = ends.map((word) => /[\p{L}\p{N}]/u.exec(word ?? "")?.[0] ?? "");
  return letters.join("").toUpperCase() || "?";
}
