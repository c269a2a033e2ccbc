import type { Db } from "~db/database";
import { prepared, type Placeholders } from "~db/prepared";
import { visibleTo } from "~/features/visibility/index.server";
import type { MediaRule } from "~/platform/feature.server";
import type { Services } from "~/platform/services.server";
import type { Viewer } from "~/platform/viewer.server";
import { MESSAGE_COLUMNS, type MessageRow } from "./message-rows.server";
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

export const maySeeMessagePhoto: MediaRule = async ({ db }, viewer, media) =>
  viewer !== null && (await messageByPhoto(db, { memberId: viewer.id, key: media.id })).length > 0;

export async function reportableMessage(
  { db }: Services,
  viewer: Viewer,
  messageId: number,
): Promise<{ authorId: number; text: string } | null> {
  const row = await findMessage(db, viewer.id, messageId);
  if (!row || row.kind === "unsent") return null;
  return { authorId: row.sender_id, text: previewOf({ ...row, message_type: row.kind }) };
}
