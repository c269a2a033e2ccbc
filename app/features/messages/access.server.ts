import type { Db } from "~db/database";
import { prepared, type Placeholders } from "~db/prepared";
import { postPath } from "~/features/posts/paths";
import { visibleTo } from "~/features/visibility/index.server";
import type { MediaRule } from "~/platform/feature.server";
import type { Services } from "~/platform/services.server";
import type { Viewer } from "~/platform/viewer.server";
import { MESSAGE_COLUMNS, type MessageRow } from "./message-rows.server";
import { fullPhotoPath } from "./paths";
import { previewOf } from "./preview";

export const MESSAGE_PHOTO = "message-photo";

function messageBy<Key extends string | number>(column: "messages.id" | "messages.media_id") {
  return prepared((db, $: Placeholders<{ memberId: number; key: Key }>) =>
    db
      .selectFrom("messages")
      .innerJoin("conversation_sides as side", "side.conversation_id", "messages.conversation_id")
      .leftJoin("media", "media.id", "messages.media_id")
      .select([...MESSAGE_COLUMNS, "side.other_id as otherId"])
      .where(column, "=", $.key)
      .where("side.member_id", "=", $.memberId)
      .where(visibleTo($.memberId, "side.other_id")),
  );
}

const messageById = messageBy<number>("messages.id");
const messageByPhoto = messageBy<string>("messages.media_id");

/** A message is reached only through a conversation that the member is in and may still see. */
export async function findMessage(
  db: Db,
  memberId: number,
  messageId: number,
): Promise<(MessageRow & { otherId: number }) | undefined> {
  return (await messageById(db, { memberId, key: messageId }))[0];
}

export const maySeeMessagePhoto: MediaRule = async ({ db }, viewer, media) => {
  if (!viewer) return false;
  const own = await messageByPhoto(db, { memberId: viewer.id, key: media.id });
  return own.length > 0 || (viewer.role === "admin" && awaitsReview(db, media.id));
};

async function awaitsReview(db: Db, mediaId: string): Promise<boolean> {
  const report = await db
    .selectFrom("messages")
    .innerJoin("reports", "reports.subject_id", "messages.id")
    .select("reports.id")
    .where("media_id", "=", mediaId)
    .where("reports.kind", "=", "message")
    .where("handled_at", "is", null)
    .executeTakeFirst();
  return report !== undefined;
}

export async function reportableMessage(
  { db, config }: Services,
  viewer: Viewer,
  messageId: number,
): Promise<{ authorId: number; text: string } | null> {
  const row = await findMessage(db, viewer.id, messageId);
  if (!row || row.kind === "unsent") return null;

  const words = previewOf({ message_type: row.kind, content: row.content });
  const path = row.media_id ? fullPhotoPath(row.media_id) : row.post_id && postPath(row.post_id);
  return {
    authorId: row.sender_id,
    text: path ? `${words}\n${new URL(path, config.APP_URL)}` : words,
  };
}
