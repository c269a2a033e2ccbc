import { writeFile } from "node:fs/promises";
import { fileTypeFromFile } from "file-type";
import pLimit from "p-limit";
import sharp, { type Sharp } from "sharp";
import { AVATAR_WIDTHS, LINK_PREVIEW, PHOTO_LIMITS, PHOTO_WIDTHS } from "~/common/media";
import { SECOND } from "~/common/time";
import { runChild } from "../child-process.server";
import { projectPath } from "../project-root.server";
import { PhotoError } from "./photo-error.server";

/** An avatar is cropped square. Avatars and shared photos also get a JPEG for link previews. */
export type PhotoShape = "photo" | "shared" | "avatar";

export interface ResizedPhoto {
  width: number;
  height: number;
  files: { name: string; path: string; bytes: number }[];
}

const READABLE = ["jpg", "png", "apng", "webp", "gif", "avif", "heic", "tif"];
/** Bounds a very tall screenshot. */
const MOST_HEIGHT_PER_WIDTH = 4;

const oneHeicAtATime = pLimit(1);
const twoPhotosAtATime = pLimit(2);

// Each upload is read once, so a cache would only hold memory.
sharp.cache(false);

/** Writes upright sRGB WebP copies with no metadata, to paths that `newPath` gives. */
export async function resizePhoto(
  path: string,
  shape: PhotoShape,
  newPath: () => string,
): Promise<ResizedPhoto> {
  const source = await readableSource(path, newPath);
  const widths = shape === "avatar" ? AVATAR_WIDTHS : PHOTO_WIDTHS;

  return twoPhotosAtATime(async () => {
    const largest = fit(
      sharp(source, { failOn: "truncated" }).autoOrient(),
      Math.max(...widths),
      shape,
    );
    const { data, info } = await largest
      .toColourspace("srgb")
      .raw({ depth: "uchar" })
      .toBuffer({ resolveWithObject: true })
      .catch(damaged);
    const raw = { width: info.width, height: info.height, channels: info.channels };

    const copies = widths.map((width) => ({
      name: `${width}.webp`,
      image: fit(sharp(data, { raw }), width, shape).webp({ quality: 80, effort: 2 }),
    }));
    if (shape !== "photo") {
      copies.push({ name: LINK_PREVIEW.file, image: linkPreview(sharp(data, { raw })) });
    }

    const files = copies.map(async ({ name, image }) => {
      const copy = await image.toBuffer();
      const file = { name, path: newPath(), bytes: copy.length };
      await writeFile(file.path, copy);
      return file;
    });
    return { width: info.width, height: info.height, files: await Promise.all(files) };
  });
}

/** Checks the type and size from the content's header, and converts what sharp cannot decode. */
async function readableSource(path: string, newPath: () => string): Promise<string> {
  const type = await fileTypeFromFile(path).catch(damaged);
  if (!type || !READABLE.includes(type.ext)) {
    throw new PhotoError("is not a photo. Choose a JPEG, PNG, HEIC, WebP, AVIF or GIF file.");
  }

  const { width, height, compression } = await sharp(path, { limitInputPixels: false })
    .metadata()
    .catch(damaged);
  const isHeic = compression === "hevc";
  const mostMegapixels = isHeic ? PHOTO_LIMITS.heicMegapixels : PHOTO_LIMITS.megapixels;
  if (width * height > mostMegapixels * 1e6) {
    const megapixels = Math.ceil((width * height) / 1e6);
    throw new PhotoError(`has ${megapixels} megapixels, and the limit is ${mostMegapixels}.`);
  }
  if (!isHeic) return path;

  const decoded = newPath();
  const args = [projectPath("build/node/decode-heic.js"), path, decoded, newPath()];
  await oneHeicAtATime(() => runChild(process.execPath, args, { timeout: 60 * SECOND })).catch(
    damaged,
  );
  return decoded;
}

function fit(image: Sharp, width: number, shape: PhotoShape): Sharp {
  return shape === "avatar"
    ? image.resize(width, width, { fit: "cover" })
    : image.resize(width, width * MOST_HEIGHT_PER_WIDTH, {
        fit: "inside",
        withoutEnlargement: true,
      });
}

function linkPreview(image: Sharp): Sharp {
  const side = LINK_PREVIEW.longestSide;
  return image
    .resize(side, side, { fit: "inside", withoutEnlargement: true })
    .flatten({ background: "#fff" })
    .jpeg({ quality: 70 });
}

function damaged(cause: unknown): never {
  throw new PhotoError("is damaged or incomplete. Save or export it again, then retry.", { cause });
}
