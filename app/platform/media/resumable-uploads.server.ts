import { stat } from "node:fs/promises";
import type { Db } from "~db/database";
import { DAY, HOUR } from "~/common/time";
import type { Config } from "../config.server";
import { dataPath } from "../data-folder.server";
import { defineJob, enqueue } from "../jobs/job.server";
import type { RateLimit } from "../rate-limits.server";
import { refuse, type Refusal } from "../refusal.server";
import type { Services } from "../services.server";
import type { Transaction } from "../transaction.server";
import { requireRoom } from "./library.server";
import { removeFiles, type Upload } from "./uploads.server";

export const UPLOAD_LIFETIME = DAY;
const NEW_UPLOADS: RateLimit = { name: "uploads", most: 60, seconds: 3600 };

/** Holds room for a file that is about to arrive, so that unfinished ones count as storage too. */
export async function reserveUpload(
  services: Services,
  ownerId: number,
  upload: { id: string; name: string; bytes: number },
): Promise<Refusal | undefined> {
  const limited = await services.limits.spend(NEW_UPLOADS, ownerId);
  if (limited) return limited;

  return services.transact(async (tx) => {
    await tx.db
      .insertInto("resumable_uploads")
      .values({ ...upload, owner_id: ownerId, expires_at: tx.now + UPLOAD_LIFETIME })
      .execute();
    return requireRoom(tx.db, ownerId, await reservedBytes(tx.db, ownerId));
  });
}

export function findUpload(
  { db, now }: Services,
  ownerId: number,
  id: string,
): Promise<{ name: string; bytes: number } | undefined> {
  return db
    .selectFrom("resumable_uploads")
    .select(["name", "bytes"])
    .where("id", "=", id)
    .where("owner_id", "=", ownerId)
    .where("expires_at", ">", now())
    .executeTakeFirst();
}

/** A member's resumable upload, as if it had come in a form's `field`. */
export async function finishedUpload(
  services: Services,
  ownerId: number,
  id: string,
  field: string,
): Promise<Upload | Refusal> {
  const upload = await findUpload(services, ownerId, id);
  const path = pathOf(services.config, id);
  const file = upload && (await stat(path).catch(() => undefined));

  if (!file) return refuse("invalid", "That upload has expired. Choose the file again.", field);
  if (file.size < upload.bytes) {
    return refuse("invalid", `${upload.name} has not finished uploading.`, field);
  }
  return { field, name: upload.name, path };
}

export async function discardUploads(tx: Transaction, ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  await tx.db.deleteFrom("resumable_uploads").where("id", "in", ids).execute();
  await enqueue(tx, removeUploadFiles, ids);
}

export const removeUploadFiles = defineJob<string[]>({
  name: "remove-upload-files",
  // The tus store keeps its own record beside each file.
  run: ({ config }, ids) =>
    removeFiles(ids.flatMap((id) => [pathOf(config, id), pathOf(config, `${id}.json`)])),
});

export const expireUploads = defineJob({
  name: "expire-uploads",
  every: HOUR,
  run: ({ transact }) =>
    transact(async (tx) => {
      const expired = await tx.db
        .selectFrom("resumable_uploads")
        .select("id")
        .where("expires_at", "<=", tx.now)
        .execute();
      await discardUploads(
        tx,
        expired.map(({ id }) => id),
      );
    }),
});

function pathOf(config: Config, id: string): string {
  return dataPath(config, "tmp", id);
}

async function reservedBytes(db: Db, ownerId: number): Promise<number> {
  const { bytes } = await db
    .selectFrom("resumable_uploads")
    .select((row) => row.fn.sum<number>("bytes").as("bytes"))
    .where("owner_id", "=", ownerId)
    .executeTakeFirstOrThrow();
  return bytes;
}
