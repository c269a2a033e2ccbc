import { sql, type Expression, type RawBuilder, type SqlBool } from "kysely";
import { jsonList } from "~db/dialect";
import type { Placeholders } from "~db/prepared";
import { notKnownMinor } from "~/features/accounts/index.server";
import { notMutedBy, visibleTo } from "~/features/visibility/index.server";
import { connectedTo } from "../ties-filter.server";

export interface Asker {
  viewerId: number;
  now: number;
}

/** The one rule for whom a viewer may be recommended. The query must join `members`. */
export function recommendable({ viewerId, now }: Placeholders<Asker>): RawBuilder<SqlBool> {
  return sql`members.id <> ${viewerId}
    and ${notKnownMinor("members.adult_at", now)}
    and not ${connectedTo(viewerId, "members.id")}
    and ${visibleTo(viewerId, "members.id")}
    and ${notMutedBy(viewerId, "members.id")}
    and members.id not in (
      select receiver_id from connection_requests where sender_id = ${viewerId}
      union all select sender_id from connection_requests where receiver_id = ${viewerId})`;
}

/** Up to four groups of traits as JSON lists, so that one statement serves any filters. */
export type TraitValues = Record<"first" | "second" | "third" | "fourth", string | null>;

export function traitValues(groups: string[][]): TraitValues {
  const [first = null, second = null, third = null, fourth = null] = groups.map((group) =>
    JSON.stringify(group),
  );
  return { first, second, third, fourth };
}

/** True where the member whose id is in `column` has a trait from each group. */
export function hasTraits($: Placeholders<TraitValues>, column: string): RawBuilder<SqlBool> {
  const conditions = [$.first, $.second, $.third, $.fourth].map(
    (group) => sql`(${group} is null or exists (
      select 1 from member_traits as held
      where held.member_id = ${sql.ref(column)} and held.trait in ${jsonList(group as Expression<string>)}))`,
  );
  return sql`${sql.join(conditions, sql` and `)}`;
}
