import fc from "fast-check";
import { expect, test } from "vitest";
import { FOLLOWER_BANDS, followerBandOf } from "~/features/profiles/index.server";
import { parseSocialLink, PLATFORM_NAMES } from "~/features/profiles/social-link";

test.each([
  ["youtube", "https://youtube.com/@AshaCooks?si=xyz", "https://www.youtube.com/@ashacooks"],
  ["youtube", "m.youtube.com/@ashacooks/videos", "https://www.youtube.com/@ashacooks"],
  ["youtube", "youtube.com/@रसोई", `https://www.youtube.com/@${encodeURIComponent("रसोई")}`],
  ["youtube", "youtube.com/channel/UCabc-123/about", "https://www.youtube.com/channel/UCabc-123"],
  [
    "facebook",
    "m.facebook.com/profile.php?id=1001&mibextid=x",
    "https://www.facebook.com/profile.php?id=1001",
  ],
  ["facebook", "fb.com/asha.rao/", "https://www.facebook.com/asha.rao"],
  ["twitter", "https://twitter.com/Asha_Rao?s=21", "https://www.x.com/asha_rao"],
  ["twitter", "https://netflix.com/asha", "https://netflix.com/asha"],
  [
    "linkedin",
    "https://in.linkedin.com/in/asha-rao-12?trk=a",
    "https://www.linkedin.com/in/asha-rao-12",
  ],
  ["linkedin", "asha-rao", "https://www.linkedin.com/in/asha-rao"],
  ["tiktok", "@asha.rao", "https://www.tiktok.com/@asha.rao"],
] as const)("%s reads %s", (platform, typed, url) => {
  expect(parseSocialLink(platform, typed)).toMatchObject({ url });
});

test.each([
  ["youtube", "https://youtu.be/abc123"],
  ["youtube", "https://www.youtube.com/watch?v=abc"],
  ["youtube", "https://youtube.com.example.org/@asha"],
  ["youtube", "youtube.com/@%E0%A4"],
  ["twitter", "https://x.com/asha/status/1"],
] as const)("%s refuses %s, which is no profile of it", (platform, typed) => {
  expect(parseSocialLink(platform, typed)).toHaveProperty("problem");
});

test("whatever is typed gives a problem or a web address that reads back the same", () => {
  const start = fc.constantFrom(
    "",
    "@",
    "youtube.com/@",
    "facebook.com/",
    "linkedin.com/in/",
    "javascript:",
  );
  fc.assert(
    fc.property(
      fc.constantFrom(...PLATFORM_NAMES),
      start,
      fc.string({ unit: "grapheme", maxLength: 12 }),
      (platform, prefix, rest) => {
        const link = parseSocialLink(platform, prefix + rest);
        if ("problem" in link) return;
        expect(link.url).toMatch(/^https?:\/\//);
        expect(parseSocialLink(platform, link.handle ? `@${link.handle}` : link.url)).toEqual(link);
      },
    ),
    { numRuns: 1000 },
  );
});

test("follower bands leave no gap, and each includes its lower bound", () => {
  for (const [index, band] of FOLLOWER_BANDS.entries()) {
    expect(band.least).toBe(FOLLOWER_BANDS[index - 1]?.below ?? 0);
    expect([followerBandOf(band.least), followerBandOf(band.below - 1)]).toEqual([band, band]);
  }
});
