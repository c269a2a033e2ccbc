import { find } from "linkifyjs";
import { hashtagKey, isHashtagKey } from "./hashtags";

export interface FoundLink {
  kind: "address" | "hashtag" | "mention";
  start: number;
  end: number;
  /** The whole address, the tag's key, or the username. */
  target: string;
}

// Vowel signs are marks, and Indic scripts also use the two joiners inside words.
const WORD = String.raw`[\p{L}\p{N}_](?:[\p{L}\p{M}\p{N}_]|\u200c|\u200d)*`;
const HASHTAG = new RegExp(`[#＃]${WORD}`, "gu");
const WITHIN_A_WORD = /[\p{L}\p{N}_&]\p{M}*$/u;
/** Usernames are Latin, so a mention may touch a word in any other script. */
const MENTION = /(?<![\w@/])[@＠]([a-z0-9][\w.]*[a-z0-9])/gi;

/** The addresses, hashtags and mentions in a text, in order and never overlapping. */
export function findLinks(text: string): FoundLink[] {
  const addresses = find(text);
  const isFree = ({ start }: FoundLink): boolean =>
    !addresses.some((address) => address.start < start && start < address.end);

  const words = [...findHashtags(text), ...findMentions(text)].filter(isFree);
  const links = addresses
    .filter(({ href }) => isSafeAddress(href))
    .filter(({ start, end }) => !words.some((word) => word.start < end && start < word.end))
    .map(({ start, end, href }): FoundLink => {
      const target = /^http:/i.test(text.slice(start)) ? href : href.replace(/^http:/, "https:");
      return { kind: "address", start, end, target };
    });

  return [...words, ...links].sort((one, other) => one.start - other.start);
}

/** A name before the host, or a change of writing direction, would disguise where it leads. */
function isSafeAddress(href: string): boolean {
  if (!/^https?:\/\//i.test(href) || !URL.canParse(href) || /\p{Bidi_Control}/u.test(href)) {
    return false;
  }
  const { username, password } = new URL(href);
  return !username && !password;
}

function findHashtags(text: string): FoundLink[] {
  const found: FoundLink[] = [];

  for (const { 0: typed, index: start } of text.matchAll(HASHTAG)) {
    const followsTag = found.at(-1)?.end === start;
    if (!followsTag && WITHIN_A_WORD.test(text.slice(Math.max(0, start - 8), start))) continue;

    const target = hashtagKey(typed);
    if (isHashtagKey(target))
      found.push({ kind: "hashtag", start, end: start + typed.length, target });
  }
  return found;
}

function findMentions(text: string): FoundLink[] {
  return [...text.matchAll(MENTION)].map(({ 0: typed, 1: username = "", index: start }) => ({
    kind: "mention",
    start,
    end: start + typed.length,
    target: username.toLowerCase(),
  }));
}
