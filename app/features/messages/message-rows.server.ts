import type { Db } from "~db/database";
import { excerpt } from "~/common/text";
import { plainText, postCards } from "~/features/posts/index.server";
import type { DirectMessage, Message, SharedPost } from "./events";
import type { Pair } from "./standing.server";

export interface MessageRow {
  id: number;
  temp_id: string;
  position: number;
  sender_id: number;
  kind: DirectMessage["message_type"];
  content: string;
  post_id: number | null;
  created_at: number;
  delivered_at: number | null;
  read_at: number | null;
  media_id: string | null;
  width: number | null;
  height: number | null;
}

/** For a query on `messages` with a left join to `media`. */
export const MESSAGE_COLUMNS = [
  "messages.id",
  "temp_id",
  "position",
  "sender_id",
  "messages.kind",
  "content",
  "post_id",
  "messages.created_at",
  "delivered_at",
  "read_at",
  "media_id",
  "width",
  "height",
] as const;

export function isoTime(instant: number): string {
  return new Date(instant).toISOString();
}

export function statusOf(row: Pick<MessageRow, "delivered_at" | "read_at">): Message["status"] {
  return row.read_at ? "read" : row.delivered_at ? "delivered" : "sent";
}

export function toPageMessage(
  row: MessageRow,
  { memberId, otherId }: Pair,
  posts: SharedPost[] = [],
): Message {
  const { media_id, width, height } = row;
  return {
    id: row.id,
    temp_id: row.temp_id,
    position: row.position,
    sender_id: row.sender_id,
    receiver_id: row.sender_id === memberId ? otherId : memberId,
    message_type: row.kind,
    content: row.content,
    photo: media_id && width && height ? { id: media_id, width, height } : undefined,
    post: posts.find(({ id }) => id === row.post_id),
    created_at: isoTime(row.created_at),
    status: statusOf(row),
  };
}

export function toMessage(row: MessageRow, pair: Pair, posts?: SharedPost[]): DirectMessage {
  const { delivered_at, read_at } = row;
  return Object.assign(toPageMessage(row, pair, posts), {
    is_read: read_at !== null,
    delivered_at: delivered_at === null ? null : isoTime(delivered_at),
    read_at: read_at === null ? null : isoTime(read_at),
  });
}

/** The posts that these messages share, less those that are not for this reader. */
export async function sharedPosts(
  db: Db,
  readerId: number,
  rows: Pick<MessageRow, "post_id">[],
): Promise<SharedPost[]> {
  const ids = rows.flatMap((row) => row.post_id ?? []);
  const published = (await postCards(db, readerId, ids)).filter(({ at }) => at !== null);

  return published.map(({ id, name, avatarId, text, photos: [photo] = [] }) => ({
    id,
    author_name: name,
    author_profile_pic: avatarId,
    excerpt: excerpt(plainText(text), 140),
    photo: photo ? { id: photo.id, width: photo.width, height: photo.height } : null,
  }));
}
