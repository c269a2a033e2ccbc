import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { afterAll, expect, test } from "vitest";
import { MEGABYTE } from "~/common/media";
import { sample } from "../../support/files";
import { startSite } from "../../support/site";

const site = await startSite();
afterAll(site.close);
const author = await site.client(await site.member("Asha Rao"));
const visitor = await site.client();

const file = (name: string) => new File([readFileSync(sample(name))], name);
const download = async (path: string) => Buffer.from(await (await visitor.get(path)).arrayBuffer());

/** Posts a sample in public, and returns its shared page once there is one. */
async function sharedPageOf(field: string, name: string) {
  await author.post("/dashboard/create", {
    body: name,
    audience: "public",
    submissionKey: "key",
    [field]: file(name),
  });
  const { id } = await site.db
    .selectFrom("posts")
    .select("id")
    .where("body", "=", name)
    .executeTakeFirstOrThrow();

  const path = `/shared/posts/${id}`;
  await expect
    .poll(async () => (await visitor.get(path)).status, { timeout: 100_000, interval: 200 })
    .toBe(200);
  return visitor.text(path);
}

/** The strongest colour at the top left, the top right and below. */
async function colours(picture: Buffer) {
  const pixels = await sharp(picture).resize(8, 8, { fit: "fill" }).removeAlpha().raw().toBuffer();
  return [
    [1, 1],
    [6, 1],
    [4, 6],
  ].map(([x, y]) => {
    const pixel = [...pixels.subarray((y * 8 + x) * 3, (y * 8 + x) * 3 + 3)];
    return ["red", "green", "blue"][pixel.indexOf(Math.max(...pixel))];
  });
}

const TAGS = "format_tags:stream_tags:stream_side_data";
const UPRIGHT = ["red", "green", "blue"];
const previewImageOf = (page: string) =>
  /property="og:image" content="([^"]+)"/.exec(page)?.[1] ?? "";

test.each(["sideways-with-gps.jpg", "heic-named-as.JPG", "part transparent (1).png"])(
  "every served copy of %s is upright and has no location",
  async (name) => {
    const page = await sharedPageOf("photos", name);
    const copies = new Set([
      ...(page.match(/\/media\/\w+\/\d+\.webp/g) ?? []),
      previewImageOf(page),
    ]);
    expect(copies.size).toBe(4);

    for (const path of copies) {
      const copy = await download(path);
      const { exif, xmp, iptc, orientation } = await sharp(copy).metadata();
      expect({ exif, xmp, iptc, orientation }).toEqual({});
      expect(await colours(copy), path).toEqual(UPRIGHT);
    }
  },
);

test.each([
  "sideways-with-gps.mov",
  "hdr-hevc.mov",
  "silent-variable-rate.mp4",
  "browser-recording.webm",
])(
  "%s is published once it is converted, upright, with no location, and for its audience alone",
  { timeout: 120_000 },
  async (name) => {
    const page = await sharedPageOf("video", name);
    const served = /<video src="([^"]+)"/.exec(page)?.[1] ?? "";
    const path = join(site.dataDir, "downloaded.mp4");
    writeFileSync(path, await download(served));

    const facts = execFileSync("ffprobe", ["-v", "error", "-show_entries", TAGS, path]).toString();
    expect(facts).not.toMatch(/location|ISO6709|rotation/i);

    const frame = execFileSync("ffmpeg", [
      "-v",
      "error",
      "-i",
      path,
      "-frames:v",
      "1",
      "-s",
      "64x64",
      "-f",
      "image2",
      "-",
    ]);
    expect(await colours(frame)).toEqual(UPRIGHT);
    expect(await colours(await download(previewImageOf(page)))).toEqual(UPRIGHT);
    expect((await author.get(served.replace("video.mp4", "source"))).status).toBe(404);

    const part = await visitor.request(served, { headers: { Range: "bytes=0-99" } });
    expect([part.status, (await part.arrayBuffer()).byteLength]).toEqual([206, 100]);

    const postId = /id="post-(\d+)"/.exec(page)?.[1];
    await author.post(`/dashboard/posts/${postId}/edit`, { body: name, audience: "members" });
    for (const file of [served, previewImageOf(page)]) {
      expect((await visitor.get(file)).status).toBe(404);
    }
  },
);

test("a shared page gives a chat app its title, its text and a JPEG at a whole address", async () => {
  const body = 'Sunrise "<b>" & more';
  await author.post("/dashboard/create", {
    body,
    audience: "public",
    submissionKey: "key",
    photos: file("sideways-with-gps.jpg"),
  });
  const { id } = await site.db
    .selectFrom("posts")
    .select("id")
    .where("body", "=", body)
    .executeTakeFirstOrThrow();
  const page = await visitor.text(`/shared/posts/${id}`);

  expect(page).toContain('property="og:title" content="Asha Rao on Sabo"');
  expect(page).toContain(
    'property="og:description" content="Sunrise &quot;&lt;b&gt;&quot; &amp; more"',
  );
  expect(page).toContain(`property="og:url" content="${site.url}/shared/posts/${id}"`);
  expect(page).not.toMatch(/<b>|example\.test/);
  expect((await fetch(previewImageOf(page))).headers.get("Content-Type")).toBe("image/jpeg");
});

test.each([
  ["a damaged", file("cut-short.jpg"), "cut-short.jpg is damaged"],
  [
    "an oversized",
    new File([Buffer.alloc(30 * MEGABYTE + 1)], "huge.jpg"),
    "huge.jpg is larger than the 30 MB limit",
  ],
])("%s photo gets a message, and the caption is kept", async (_, photos, message) => {
  const response = await author.post("/dashboard/create", {
    photos,
    body: "My long caption",
    submissionKey: "key",
  });
  const page = await response.text();

  expect(response.status).toBe(400);
  expect(page).toContain(message);
  expect(page).toMatch(/<textarea[^>]*>My long caption<\/textarea>/);
});

test("a form that comes back without script says which files to choose again", async () => {
  const response = await author.post("/dashboard/create", {
    photos: file("sideways-with-gps.jpg"),
    publishAt: "2020-01-01T10:00",
    submissionKey: "key",
  });
  const page = await response.text();

  expect(page).toContain("That time has passed");
  expect(page).toContain("Choose sideways-with-gps.jpg again before you send this form");
});
