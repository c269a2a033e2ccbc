/** Latin accents, and the nukta of Devanagari, Bengali, Gurmukhi, Gujarati and Odia. */
const OFTEN_LEFT_OUT = /[\u0300-\u036f]|\u093c|\u09bc|\u0a3c|\u0abc|\u0b3c/gu;
const CHANDRABINDU = "\u0901";
const ANUSVARA = "\u0902";

/** Vowel signs and viramas are marks, and belong to their word. */
const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu;

/** The words of a text or a query, spelled one way however they were typed. All else separates. */
export function searchWords(text: string): string[] {
  const folded = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .replace(OFTEN_LEFT_OUT, "")
    .replaceAll(CHANDRABINDU, ANUSVARA)
    .normalize("NFC");
  return folded.match(WORD) ?? [];
}

/** A hashtag runs its words together, so "street food" finds #StreetFood and #street_food. */
export function hashtagSpelling(words: string[]): string {
  return words.join("");
}
