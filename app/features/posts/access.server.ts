import { sql, type Expression, type RawBuilder, type SqlBool } from "kysely";
import type { Db } from "~db/database";
import { prepared, type Placeholders } from "~db/prepared";
import { connectedTo } from "~/features/network/index.server";
import { visibleTo } from "~/features/visibility/index.server";
import type { MediaRule } from "~/platform/feature.server";
import { refuse } from "~/platform/refusal.server";
import type { Audience } from "./card";

type Id = number | Expression<number>;

export const POST_MEDIA = "post";

export const POST_GONE = refuse(
  "not-found",
  "That post has been removed, or is not shared with you.",
);

/**
 * The one filter for reading posts: published, within the audience, and by an author who is neither
 * blocked nor suspended. `table` is `posts`, `timeline` or an alias. A visitor has the id 0.
 */
export function postVisibleTo(viewerId: Id, table: string = "posts"): RawBuilder<SqlBool> {
  const author = `${table}.author_id`;
  return sql`(${sql.ref(`${table}.published_at`)} is not null
    and case ${sql.ref(`${table}.audience`)}
      when 'public' then true
      when 'members' then ${viewerId} > 0
      else ${sql.ref(author)} = ${viewerId} or ${connectedTo(viewerId, author)}
    end
    and ${visibleTo(viewerId, author)})`;
}

export interface VisiblePost {
  id: number;
  authorId: number;
  audience: Audience;
  body: string;
}

const visiblePost = prepared((db, $: Placeholders<{ viewerId: number; postId: number }>) =>
  db
    .selectFrom("posts")
    .select(["id", "author_id as authorId", "audience", "body"])
    .where("id", "=", $.postId)
    .where(postVisibleTo($.viewerId)),
);

export async function findVisiblePost(
  db: Db,
  viewerId: number,
  postId: number,
): Promise<VisiblePost | undefined> {
  return (await visiblePost(db, { viewerId, postId }))[0];
}

const visiblePostWithMedia = prepared((db, $: Placeholders<{ viewerId: number; id: string }>) =>
  db
    .selectFrom("posts")
    .select("id")
    .where(
      sql<boolean>`id in (select post_id from post_photos where media_id = ${$.id}
        union all select id from posts where video_id = ${$.id})`,
    )
    .where(postVisibleTo($.viewerId)),
);

export const followsItsPost: MediaRule = async ({ db }, viewer, { id }) =>
  (await visiblePostWithMedia(db, { viewerId: viewer?.id ?? 0, id })).length > 0;
