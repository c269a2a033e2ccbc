import { sql, type Expression, type RawBuilder, type SqlBool } from "kysely";
import { visibleTo } from "~/features/visibility/index.server";

type Id = number | Expression<number>;

/**
 * The one filter for reading posts: published, within the audience, and by an author who is neither
 * blocked nor suspended. `table` is `posts`, `timeline` or an alias. A visitor has the id 0.
 */
export function postVisibleTo(viewerId: Id, table: string = "posts"): RawBuilder<SqlBool> {
  const author = sql.ref(`${table}.author_id`);
  return sql`(${sql.ref(`${table}.published_at`)} is not null
    and case ${sql.ref(`${table}.audience`)}
      when 'public' then true
      when 'members' then ${viewerId} > 0
      else ${author} = ${viewerId}
        or exists (select 1 from connections where member_id = ${viewerId} and other_id = ${author})
    end
    and ${visibleTo(viewerId, `${table}.author_id`)})`;
}
