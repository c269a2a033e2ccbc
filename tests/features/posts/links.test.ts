import fc from "fast-check";
import { expect, test } from "vitest";
import { plainText } from "~/features/posts/card";
import { findLinks } from "~/features/posts/find-links";
import { readText } from "~/features/posts/read-text.server";
import { openScene } from "./scene";

const targets = (text: string) => findLinks(text).map((link) => link.target);

test.each([
  ["#ग़लती से", ["ग़लती".normalize("NFC")]],
  ["#\u095Aलती", ["ग़लती".normalize("NFC")]],
  ["இன்று #சமையல்!", ["சமையல்"]],
  ["#ಕರ್ನಾಟಕ್\u200cಸುದ್ದಿ", ["ಕರ್ನಾಟಕ್ಸುದ್ದಿ"]],
  ["(#Travel), #FOOD_2027.", ["travel", "food_2027"]],
  ["#goa#beach", ["goa", "beach"]],
  ["#goa.in", ["goa"]],
  ["We are #1 in C# and a#b #️⃣", []],
])("the hashtags of %s are whole words", (text, tags) => {
  expect(targets(text)).toEqual(tags);
});

test.each([
  ["Thanks @Asha.Rao.", ["asha.rao"]],
  ["शुक्रिया@asha_rको", ["asha_r"]],
  ["@asha.in", ["asha.in"]],
  ["Write to asha@example.com", []],
])("the mentions of %s are found beside any script", (text, usernames) => {
  expect(targets(text)).toEqual(usernames);
});

test.each([
  ["See example.com/a?b=1, please", ["https://example.com/a?b=1"]],
  ["(http://example.com/#top)", ["http://example.com/#top"]],
  ["https://youtube.com/@asha", ["https://youtube.com/@asha"]],
  ["javascript:alert(1) file:///etc/hosts ftp://example.com", []],
  ["https://bank.example.com@other.example.com", []],
])("only honest web addresses in %s become links", (text, addresses) => {
  expect(targets(text)).toEqual(addresses);
});

test("splitting any text at its links loses and adds nothing", async () => {
  const { db, asha, bela } = await openScene();
  const parts = [
    "#",
    "@",
    " ",
    "\n",
    ".",
    "/",
    "ग़",
    "a",
    "https://",
    "x.com",
    "😀",
    "<b>",
    `@${bela.username}`,
  ];

  await fc.assert(
    fc.asyncProperty(fc.array(fc.constantFrom(...parts), { maxLength: 14 }), async (chosen) => {
      const text = chosen.join("");
      const segments = JSON.parse((await readText(db, asha.id, text)).segments);

      expect(plainText(segments)).toBe(text);
      for (const [, href] of segments.filter(Array.isArray))
        expect(href).toMatch(/^(\/dashboard\/|https?:\/\/)/);
    }),
    { numRuns: 500 },
  );
});
