import { sql } from "kysely";
import type { Db } from "~db/database";
import { prepared, type Placeholders } from "~db/prepared";
import { visibleTo } from "~/features/visibility/index.server";
import type { Correspondent } from "./events";
import { nameMatches, namePattern } from "./name-search.server";

const PAGE = 30;

const connectionsByName = prepared(
  (db, $: Placeholders<{ memberId: number; pattern: string; afterId: number }>) => {
    const lastName = sql`coalesce((select lower(full_name) from members where id = ${$.afterId}), '')`;

    return db
      .selectFrom("connections")
      .innerJoin("members", "members.id", "connections.other_id")
      .select([
        "other_id as other_user_id",
        "full_name as other_user_name",
        "avatar_id as other_user_profile_pic",
      ])
      .where("member_id", "=", $.memberId)
      .where(sql<boolean>`(lower(full_name), other_id) > (${lastName}, ${$.afterId})`)
      .where(nameMatches($.pattern))
      .where(visibleTo($.memberId, "other_id"))
      .orderBy(sql`lower(full_name)`)
      .orderBy("other_id")
      .limit(PAGE + 1);
  },
);

/** The member's connections by name, to start a conversation with. */
export async function listContacts(
  db: Db,
  memberId: number,
  { search, before }: { search: string; before?: string | null },
): Promise<{ contacts: Correspondent[]; next: string | null }> {
  const afterId = Number(before) || 0;
  const rows = await connectionsByName(db, { memberId, pattern: namePattern(search), afterId });
  return {
    contacts: rows.slice(0, PAGE),
    next: rows.length > PAGE ? String(rows[PAGE - 1]?.other_user_id) : null,
  };
}
