import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import sharp from "sharp";
import { expect, test } from "vitest";
import {
  deleteMedia,
  openMediaFile,
  recordMedia,
  type StoredMedia,
} from "~/platform/media/library.server";
import { withPhotos } from "~/platform/media/photos.server";
import { refuse } from "~/platform/refusal.server";
import { ROOT, sample } from "../support/files";
import { openProduct, upload, type Product } from "../support/product";

async function store(
  { services, member }: Product,
  path: string,
  shape: "photo" | "avatar" = "photo",
) {
  const owner = await member("Asha Rao");
  const outcome = await withPhotos(services, [upload("photo", path)], shape, (photos) =>
    services.transact(
      async (tx) =>
        (await recordMedia(tx, photos, { ownerId: owner.id, purpose: "test" })) ?? photos[0],
    ),
  );
  const photo = outcome as StoredMedia;
  return {
    owner,
    outcome,
    photo,
    copy: (file: string) => buffer(services.storage.read(photo.id, file)),
  };
}

async function colourAt(image: Buffer, across: number, down: number) {
  const { data, info } = await sharp(image).raw().toBuffer({ resolveWithObject: true });
  const start =
    (Math.floor(info.height * down) * info.width + Math.floor(info.width * across)) * info.channels;
  return [...data.subarray(start, start + info.channels)];
}

const strongest = ([red, green, blue]: number[]) =>
  ["red", "green", "blue"][[red, green, blue].indexOf(Math.max(red, green, blue))];

const filesKept = ({ dataDir }: Product) =>
  ["media", "tmp"]
    .flatMap((folder) =>
      readdirSync(join(dataDir, folder), { recursive: true, withFileTypes: true }),
    )
    .filter((entry) => entry.isFile());

test.each(["sideways-with-gps.jpg", "heic-named-as.JPG"])(
  "every size of %s is upright and has no metadata",
  async (name) => {
    const { copy } = await store(await openProduct(), sample(name));

    for (const file of ["360.webp", "720.webp", "1440.webp"]) {
      const image = await copy(file);
      const corners = [
        await colourAt(image, 0.2, 0.15),
        await colourAt(image, 0.8, 0.15),
        await colourAt(image, 0.5, 0.85),
      ];
      expect(corners.map(strongest)).toEqual(["red", "green", "blue"]);

      const { exif, xmp, icc, iptc } = await sharp(image).metadata();
      expect([exif, xmp, icc, iptc]).toEqual([undefined, undefined, undefined, undefined]);
    }
  },
);

test("a Display P3 HEIC photo keeps its colours in sRGB", async () => {
  // The fixture is sRGB (200, 60, 40), stored as Display P3 (185, 72, 51).
  const { copy } = await store(await openProduct(), join(ROOT, "tests/fixtures/display-p3.heic"));
  const colour = await colourAt(await copy("360.webp"), 0.5, 0.5);
  [200, 60, 40].forEach((expected, channel) =>
    expect(Math.abs(colour[channel] - expected)).toBeLessThan(5),
  );
});

test("transparency is kept", async () => {
  const { copy } = await store(await openProduct(), sample("part transparent (1).png"));
  expect((await sharp(await copy("720.webp")).stats()).isOpaque).toBe(false);
});

test.each([
  ["greyscale", (image: sharp.Sharp) => image.toColourspace("b-w").jpeg()],
  ["CMYK", (image: sharp.Sharp) => image.toColourspace("cmyk").jpeg()],
  ["16-bit", (image: sharp.Sharp) => image.toColourspace("rgb16").png()],
])("a large %s photo is kept in three widths at its own brightness", async (_, encode) => {
  const product = await openProduct();
  const path = join(product.dataDir, "large");
  await encode(
    sharp({ create: { width: 2000, height: 1000, channels: 3, background: "#808080" } }),
  ).toFile(path);

  const { photo, copy } = await store(product, path);

  expect(photo).toMatchObject({ width: 1440, height: 720 });
  expect(await sharp(await copy("360.webp")).metadata()).toMatchObject({ width: 360, height: 180 });
  expect(Math.abs((await colourAt(await copy("720.webp"), 0.5, 0.5))[1] - 128)).toBeLessThan(16);
});

test("an avatar is square", async () => {
  const { copy } = await store(await openProduct(), sample("sideways-with-gps.jpg"), "avatar");
  expect(await sharp(await copy("96.webp")).metadata()).toMatchObject({ width: 96, height: 96 });
});

test.each([
  ["cut-short.jpg", "cut-short.jpg is damaged"],
  ["voice-note.opus", "voice-note.opus is not a photo"],
])("%s is refused by name, and nothing is kept", async (name, message) => {
  const product = await openProduct();
  const { outcome } = await store(product, sample(name));
  expect(outcome).toMatchObject({ field: "photo", message: expect.stringContaining(message) });
  expect(filesKept(product)).toEqual([]);
});

test("a photo with too many pixels is refused from its header", async () => {
  const product = await openProduct();
  const jpeg = await sharp({ create: { width: 16, height: 16, channels: 3, background: "red" } })
    .jpeg()
    .toBuffer();
  const frameHeader = jpeg.indexOf(Buffer.from([0xff, 0xc0]));
  jpeg.writeUInt16BE(20_000, frameHeader + 5);
  jpeg.writeUInt16BE(20_000, frameHeader + 7);
  writeFileSync(join(product.dataDir, "huge.jpg"), jpeg);

  const { outcome } = await store(product, join(product.dataDir, "huge.jpg"));
  expect(outcome).toMatchObject({ message: "huge.jpg has 400 megapixels, and the limit is 120." });
});

test("files are removed when what they were for is refused", async () => {
  const product = await openProduct();
  await withPhotos(
    product.services,
    [upload("photo", sample("sideways-with-gps.jpg"))],
    "photo",
    async () => refuse("forbidden", "No"),
  );
  expect(filesKept(product)).toEqual([]);
});

test("a member who has used 5 GB can store no more", async () => {
  const { services, member } = await openProduct();
  const owner = { ownerId: (await member("Asha Rao")).id, purpose: "test" };
  const record = (id: string, bytes: number) =>
    services.transact((tx) =>
      recordMedia(tx, [{ id, kind: "video", width: 1, height: 1, bytes }], owner),
    );

  expect(await record("first", 5 * 2 ** 30)).toBeUndefined();
  expect(await record("second", 1)).toMatchObject({ message: expect.stringContaining("5 GB") });
});

test("a file whose purpose has no rule opens for its owner alone, until deleted", async () => {
  const product = await openProduct();
  const { services } = product;
  const { owner, photo } = await store(product, sample("sideways-with-gps.jpg"));
  const file = { id: photo.id, file: "360.webp" };

  expect(await openMediaFile(services, owner, file)).not.toBeNull();
  expect(await openMediaFile(services, owner, { ...file, file: "../../../sabo.db" })).toBeNull();
  expect(await openMediaFile(services, await product.member("Bela Das"), file)).toBeNull();
  expect(await openMediaFile(services, null, file)).toBeNull();

  await services.transact((tx) => deleteMedia(tx, [photo.id]));
  await product.runJobs();
  expect(filesKept(product)).toEqual([]);
});
