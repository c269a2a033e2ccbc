import type { Selectable } from "kysely";
import type { Db } from "~db/database";
import type { Tables } from "~db/tables";

export type PostRow = Selectable<Tables["posts"]>;

export function findOwnPost(
  db: Db,
  authorId: number,
  postId: number,
): Promise<PostRow | undefined> {
  return db
    .selectFrom("posts")
    .selectAll()
    .where("id", "=", postId)
    .where("author_id", "=", authorId)
    .executeTakeFirst();
}

export async function photoIdsOf(db: Db, postId: number): Promise<string[]> {
  const photos = await db
    .selectFrom("post_photos")
    .select("media_id")
    .where("post_id", "=", postId)
    .execute();
  return photos.map((photo) => photo.media_id);
}
