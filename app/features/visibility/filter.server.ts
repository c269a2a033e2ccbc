import { sql, type Expression, type RawBuilder, type SqlBool } from "kysely";
import type { Db } from "~db/database";
import { prepared, type Placeholders } from "~db/prepared";
import { defineOccurrence } from "~/platform/feature.server";

type Id = number | Expression<number>;

/** Reads as a visitor who is not signed in. */
export const ANY_VISITOR = 0;

/** Reads as a member with no tie to anyone and no block, since nobody has this id. */
export const ANY_MEMBER = Number.MAX_SAFE_INTEGER;

export const memberBlocked = defineOccurrence<{ blockerId: number; blockedId: number }>(
  "member-blocked",
);

/**
 * The one filter for blocks, both ways, and suspensions: true where the viewer may see the member
 * whose id is in `column`. A signed-out visitor has the id 0.
 */
export function visibleTo(viewerId: Id, column: string): RawBuilder<SqlBool> {
  return sql`${sql.ref(column)} not in (
    select blocked_id from blocks where blocker_id = ${viewerId}
    union all select blocker_id from blocks where blocked_id = ${viewerId}
    union all select id from members where suspended_at > 0)`;
}

export function notMutedBy(viewerId: Id, column: string): RawBuilder<SqlBool> {
  return sql`${sql.ref(column)} not in (select muted_id from mutes where muter_id = ${viewerId})`;
}

const visibleMember = prepared((db, $: Placeholders<{ viewerId: number; memberId: number }>) =>
  db
    .selectFrom("members")
    .select("id")
    .where("id", "=", $.memberId)
    .where(visibleTo($.viewerId, "members.id")),
);

/** False too when there is no such member. */
export async function canSeeMember(db: Db, viewerId: number, memberId: number): Promise<boolean> {
  return (await visibleMember(db, { viewerId, memberId })).length > 0;
}
