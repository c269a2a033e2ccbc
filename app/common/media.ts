export const MEGABYTE = 1024 * 1024;

export const PHOTO_LIMITS = { bytes: 30 * MEGABYTE, megapixels: 120, heicMegapixels: 50 };
export const PHOTO_TYPES = "image/*,.heic,.heif";

/** The widths in which a photo is kept. Small originals are never enlarged. */
export const PHOTO_WIDTHS = [360, 720, 1440] as const;
export const AVATAR_WIDTHS = [96, 320] as const;

/** A JPEG for link previews, which apps such as WhatsApp want small and cannot take as WebP. */
export const LINK_PREVIEW = { file: "preview.jpg", longestSide: 1200 };

export interface Photo {
  id: string;
  width: number;
  height: number;
}

export function mediaPath(id: string, file: string): string {
  return `/media/${id}/${file}`;
}

export function tooLargeMessage(name: string, mostBytes: number): string {
  return `${name} is larger than the ${Math.round(mostBytes / MEGABYTE)} MB limit`;
}
