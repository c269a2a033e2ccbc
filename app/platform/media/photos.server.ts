import { isRefusal, refuse, type Refusal } from "../refusal.server";
import type { Services } from "../services.server";
import { newMediaId, removeUnrecorded, type StoredMedia } from "./library.server";
import { PhotoError } from "./photo-error.server";
import type { PhotoShape } from "./resize-photo.server";
import { removeFiles, temporaryPath, type Upload } from "./uploads.server";

/**
 * Prepares uploaded photos, then calls `keep`, which should pass them to `recordMedia` in its
 * transaction. Files that end up unrecorded, through a refusal, a fault or a repeat, are removed.
 */
export async function withPhotos<Outcome>(
  services: Services,
  uploads: Upload[],
  shape: PhotoShape,
  keep: (photos: StoredMedia[]) => Promise<Outcome>,
): Promise<Outcome | Refusal> {
  const ids: string[] = [];
  try {
    const photos = [];
    for (const upload of uploads) {
      const id = newMediaId();
      ids.push(id);
      const photo = await storePhoto(services, id, upload, shape);
      if (isRefusal(photo)) return photo;
      photos.push(photo);
    }
    return await keep(photos);
  } finally {
    await removeUnrecorded(services, ids);
  }
}

async function storePhoto(
  { config, storage }: Services,
  id: string,
  upload: Upload,
  shape: PhotoShape,
): Promise<StoredMedia | Refusal> {
  // Loaded on first use: the image library is a fifth of an idle server's memory.
  const { resizePhoto } = await import("./resize-photo.server");

  const scratch: string[] = [];
  const newPath = (): string => {
    const path = temporaryPath(config);
    scratch.push(path);
    return path;
  };

  try {
    const { files, width, height } = await resizePhoto(upload.path, shape, newPath);
    await Promise.all(files.map((file) => storage.put(id, file.name, file.path)));
    return {
      id,
      kind: "photo",
      width,
      height,
      bytes: files.reduce((sum, file) => sum + file.bytes, 0),
    };
  } catch (error) {
    if (error instanceof PhotoError)
      return refuse("invalid", `${upload.name} ${error.message}`, upload.field);
    throw error;
  } finally {
    await removeFiles(scratch);
  }
}
