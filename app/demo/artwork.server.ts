import sharp from "sharp";
import { removeFiles, temporaryPath, type Upload } from "~/platform/media/uploads.server";
import type { Stage } from "./demo.server";

/** Sky, horizon, sun, and three ridges from far to near. */
const PALETTES = [
  ["#f7b267", "#f25c54", "#fff3d6", "#b23a61", "#7a2850", "#411a3b"],
  ["#9ad1d4", "#fdf0d5", "#f4a259", "#5b8e7d", "#3c6e62", "#23453f"],
  ["#2b2d6e", "#d8628c", "#ffd9a0", "#5b3a82", "#37285f", "#1b173a"],
  ["#ffe3b3", "#ffb085", "#e4572e", "#d98e4a", "#b5652f", "#7c3f1d"],
  ["#bde0fe", "#ffe5ec", "#ffffff", "#6c9bcf", "#4670a8", "#274472"],
] as const;

/** Draws a landscape, so that the demo needs nobody's photographs, and lends it as an upload. */
export async function withArtwork<Value>(
  stage: Stage,
  { field, width = 1080, height = 810 }: { field: string; width?: number; height?: number },
  keep: (upload: Upload) => Promise<Value>,
): Promise<Value> {
  const path = temporaryPath(stage.services.config);
  await sharp(Buffer.from(landscape(stage, width, height)))
    .jpeg()
    .toFile(path);
  return keep({ field, name: "artwork.jpg", path }).finally(() => removeFiles([path]));
}

function landscape({ pick, random }: Stage, width: number, height: number): string {
  const [sky, horizon, sun, ...ridges] = pick(PALETTES);
  const hills = ridges.map((colour, depth) => {
    const y = (): number => height * (0.45 + depth * 0.16 + random() * 0.2);
    const curve = `C${width * 0.2} ${y()} ${width * 0.3} ${y()} ${width / 2} ${y()}S${width * 0.85} ${y()} ${width} ${y()}`;
    return `<path fill="${colour}" d="M0 ${y()}${curve}V${height}H0Z"/>`;
  });

  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
<linearGradient id="sky" x2="0" y2="0.7"><stop stop-color="${sky}"/><stop offset="1" stop-color="${horizon}"/></linearGradient>
<rect width="100%" height="100%" fill="url(#sky)"/>
<circle cx="${width * (0.2 + random() * 0.6)}" cy="${height * 0.38}" r="${width * 0.11}" fill="${sun}"/>${hills.join("")}</svg>`;
}
