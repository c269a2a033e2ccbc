import { readFile, writeFile } from "node:fs/promises";
import { isRefusal, refuse, type Refusal } from "../refusal.server";
import type { Services } from "../services.server";
import { randomToken } from "../tokens.server";
import { temporaryPath, type Upload } from "./uploads.server";
import { CaptionError, toWebVtt } from "./web-vtt";

/** Returns the stored file's name, which is new each time because browsers keep media for a day. */
export async function storeCaptions(
  { config, storage }: Services,
  id: string,
  upload: Upload,
): Promise<string | Refusal> {
  try {
    const [file, path] = [`captions-${randomToken(6)}.vtt`, temporaryPath(config)];
    await writeFile(path, toWebVtt(await readFile(upload.path)));
    await storage.put(id, file, path);
    return file;
  } catch (error) {
    if (!(error instanceof CaptionError)) throw error;
    return refuse("invalid", `${upload.name} ${error.message}`, upload.field);
  }
}

/** Gives a video new captions, or none. The caller has checked who owns it. */
export async function replaceCaptions(
  services: Services,
  id: string,
  upload: Upload | null,
): Promise<Refusal | undefined> {
  const file = upload && (await storeCaptions(services, id, upload));
  if (isRefusal(file)) return file;

  const before = await services.transact(async ({ db }) => {
    const video = await db
      .selectFrom("videos")
      .select("captions_file as file")
      .where("media_id", "=", id)
      .executeTakeFirst();
    await db
      .updateTable("videos")
      .set({ captions_file: file })
      .where("media_id", "=", id)
      .execute();
    return video;
  });

  const unused = before ? before.file : file;
  if (unused) await services.storage.remove(id, unused);
  return undefined;
}
