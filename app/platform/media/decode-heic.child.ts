// Decodes a HEIC photo to TIFF in a process of its own: the decoder blocks, and keeps its memory.
import { readFile, writeFile } from "node:fs/promises";
import decode from "heic-decode";
import sharp from "sharp";

const [source, destination, profilePath] = process.argv.slice(2) as [string, string, string];

const { icc, hasAlpha } = await sharp(source).metadata();
const { width, height, data } = await decode({ buffer: await readFile(source) });
const pixels = Buffer.from(data.buffer);
const raw = { width, height, channels: 4 as const };

let image = sharp(pixels, { raw });

if (icc) {
  // The decoder drops the colour profile, and attaching one in sharp converts the pixels too. So
  // the pixels are laid, unchanged, over a clear canvas that already carries the profile.
  await writeFile(profilePath, icc);
  const canvas = await sharp({ create: { width: 1, height: 1, channels: 4, background: "#0000" } })
    .withIccProfile(profilePath)
    .png()
    .toBuffer();
  image = sharp(canvas)
    .keepIccProfile()
    .resize(width, height, { fit: "fill", kernel: "nearest" })
    .composite([{ input: pixels, raw }]);
}

await (hasAlpha ? image : image.removeAlpha()).tiff({ compression: "none" }).toFile(destination);
