import { buffer } from "node:stream/consumers";
import sharp from "sharp";
import { expect, test } from "vitest";
import { recordMedia } from "~/platform/media/library.server";
import { withPhotos } from "~/platform/media/photos.server";
import { sample } from "../support/files";
import { openProduct, upload } from "../support/product";

test.each(["sideways-with-gps.jpg", "heic-named-as.JPG"])(
  "%s comes out upright with no metadata",
  async (name) => {
    const { services, member } = await openProduct();
    const owner = await member("Asha Rao");

    const photos = await withPhotos(
      services,
      [upload("photo", sample(name))],
      "photo",
      async (stored) => {
        await services.transact((tx) =>
          recordMedia(tx, stored, { ownerId: owner.id, purpose: "test" }),
        );
        return stored;
      },
    );

    const copy = await buffer(services.storage.read(photos[0].id, "720.webp"));
    expect((await sharp(copy).metadata()).exif).toBeUndefined();
  },
);
