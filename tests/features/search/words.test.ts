import fc from "fast-check";
import { expect, test } from "vitest";
import { searchWords } from "~/features/search/words";

test.each([
  ["हिन्दी में लिखिए।", ["हिन्दी", "में", "लिखिए"]],
  ["தமிழ் சமையல்!", ["தமிழ்", "சமையல்"]],
  ["Café, NAÏVE ＆ 𝐁𝐨𝐥𝐝", ["cafe", "naive", "bold"]],
  ["@asha_rao #reels2027🔥", ["asha", "rao", "reels2027"]],
  ['"one" -two* NEAR(three)', ["one", "two", "near", "three"]],
])("%s is split at what is not part of a word", (text, words) => {
  expect(searchWords(text)).toEqual(words);
});

test.each([
  ["a nukta in one code point, in two, or left out", "\u095aलती", "ग\u093cलती", "गलती"],
  ["chandrabindu and anusvara", "हँसी", "हंसी"],
  ["a joiner that only shapes letters", "क्\u200dषमा", "क्षमा"],
  ["a Tamil vowel sign in one code point or two", "க\u0bcaடி", "க\u0bc6\u0bbeடி"],
])("%s are one spelling", (_, ...spellings) => {
  expect(new Set(spellings.map((spelling) => searchWords(spelling).join(" "))).size).toBe(1);
});

test("words do not depend on Unicode normal form, and hold nothing that an index would split", () => {
  fc.assert(
    fc.property(fc.string({ unit: "grapheme" }), (text) => {
      const words = searchWords(text);
      expect(searchWords(text.normalize("NFD"))).toEqual(words);
      expect(words.join("")).toMatch(/^[a-z0-9\P{ASCII}]*$/u);
    }),
  );
});
