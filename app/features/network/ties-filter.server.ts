import { sql, type Expression, type RawBuilder, type SqlBool } from "kysely";
import type { Db } from "~db/database";
import { prepared, type Placeholders } from "~db/prepared";

type Id = number | Expression<number>;

/** True where the member whose id is in `column` is connected to the viewer. */
export function connectedTo(viewerId: Id, column: string): RawBuilder<SqlBool> {
  return sql`exists (select 1 from connections as tie
    where tie.member_id = ${viewerId} and tie.other_id = ${sql.ref(column)})`;
}

/** True where the viewer follows the member whose id is in `column`. */
export function followedBy(viewerId: Id, column: string): RawBuilder<SqlBool> {
  return sql`exists (select 1 from follows as tie
    where tie.follower_id = ${viewerId} and tie.followed_id = ${sql.ref(column)})`;
}

/** How many connections the viewer shares with the member whose id is in `column`. */
export function mutualConnections(viewerId: Id, column: string): RawBuilder<number> {
  return sql`(select count(*) from connections as theirs
    where theirs.member_id = ${sql.ref(column)} and ${connectedTo(viewerId, "theirs.other_id")})`;
}

const connection = prepared((db, $: Placeholders<{ oneId: number; otherId: number }>) =>
  db
    .selectFrom("connections")
    .select("other_id")
    .where("member_id", "=", $.oneId)
    .where("other_id", "=", $.otherId),
);

export async function areConnected(db: Db, oneId: number, otherId: number): Promise<boolean> {
  return (await connection(db, { oneId, otherId })).length > 0;
}
