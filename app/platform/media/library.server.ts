import { randomBytes } from "node:crypto";
import type { Readable } from "node:stream";
import type { Db } from "~db/database";
import { prepared, type Placeholders } from "~db/prepared";
import { MEGABYTE } from "~/common/media";
import { defineJob, enqueue } from "../jobs/job.server";
import { refuse, type Refusal } from "../refusal.server";
import type { Services } from "../services.server";
import type { Transaction } from "../transaction.server";
import type { Viewer } from "../viewer.server";

const GIGABYTES_FOR_EACH_MEMBER = 5;

/** Files in storage that no row refers to yet. */
export interface StoredMedia {
  id: string;
  kind: "photo" | "video" | "audio";
  width: number;
  height: number;
  bytes: number;
}

export function newMediaId(): string {
  return randomBytes(10).toString("hex");
}

/** Makes stored files a member's, under the media rule named `purpose`, if they have room. */
export async function recordMedia(
  tx: Transaction,
  media: StoredMedia[],
  { ownerId, purpose }: { ownerId: number; purpose: string },
): Promise<Refusal | undefined> {
  if (media.length === 0) return undefined;

  const rows = media.map((item) => ({ ...item, owner_id: ownerId, purpose, created_at: tx.now }));
  await tx.db.insertInto("media").values(rows).execute();

  return requireRoom(tx.db, ownerId);
}

/** Refuses if a member's media, with `moreBytes` on their way, exceed their share of storage. */
export async function requireRoom(
  db: Db,
  ownerId: number,
  moreBytes: number = 0,
): Promise<Refusal | undefined> {
  const { used } = await db
    .selectFrom("media")
    .select((row) => row.fn.sum<number | null>("bytes").as("used"))
    .where("owner_id", "=", ownerId)
    .executeTakeFirstOrThrow();
  if ((used ?? 0) + moreBytes <= GIGABYTES_FOR_EACH_MEMBER * 1024 * MEGABYTE) return undefined;

  return refuse(
    "forbidden",
    `You have used your ${GIGABYTES_FOR_EACH_MEMBER} GB of storage. Delete some photos or videos to make room.`,
  );
}

export async function removeUnrecorded({ db, storage }: Services, ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  const recorded = await db.selectFrom("media").select("id").where("id", "in", ids).execute();
  for (const id of ids) if (!recorded.some((row) => row.id === id)) await storage.remove(id);
}

export const removeMediaFiles = defineJob<string[]>({
  name: "remove-media-files",
  async run({ storage }, ids) {
    for (const id of ids) await storage.remove(id);
  },
});

export async function deleteMedia(tx: Transaction, ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  await tx.db.deleteFrom("media").where("id", "in", ids).execute();
  await enqueue(tx, removeMediaFiles, ids);
}

const mediaById = prepared((db, $: Placeholders<{ id: string }>) =>
  db.selectFrom("media").select(["id", "owner_id as ownerId", "purpose"]).where("id", "=", $.id),
);

export interface MediaFile {
  size: number;
  read(range?: { start: number; end: number }): Readable;
}

/** Null both when there is no such file and when the viewer may not see it. */
export async function openMediaFile(
  services: Services,
  viewer: Viewer | null,
  { id, file }: { id: string; file: string },
): Promise<MediaFile | null> {
  if (!/^[\w-]+\.\w+$/.test(file)) return null;

  const [media] = await mediaById(services.db, { id });
  if (!media) return null;

  const allowed =
    media.ownerId === viewer?.id ||
    (await services.mediaRules[media.purpose]?.(services, viewer, media));
  const size = allowed ? await services.storage.size(id, file) : null;
  return size === null ? null : { size, read: (range) => services.storage.read(id, file, range) };
}
