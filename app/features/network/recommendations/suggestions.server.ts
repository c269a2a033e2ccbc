import { sql } from "kysely";
import { prepared, type Placeholders } from "~db/prepared";
import { plural } from "~/common/numbers";
import type { Services } from "~/platform/services.server";
import { mutualConnections } from "../ties-filter.server";
import { secondDegree } from "./candidates.server";
import { recommendable, type Asker } from "./eligible.server";

export interface Suggestion {
  id: number;
  name: string;
  avatarId: string | null;
  reason: string;
}

const suggestionRows = prepared((db, $: Placeholders<Asker>) => {
  const candidates = sql<{ id: number }>`(select id from ${secondDegree($.viewerId, 3)} as known
    union all select * from (select member_id from profiles order by active_at desc limit 12) as active)`;
  const firstFew = db
    .selectFrom(candidates.as("candidate"))
    .crossJoin("members")
    .select(["members.id", "full_name as name", "avatar_id as avatarId"])
    .distinct()
    .whereRef("members.id", "=", "candidate.id")
    .where(recommendable($))
    .limit(3);

  return db
    .selectFrom(firstFew.as("few"))
    .selectAll()
    .select(mutualConnections($.viewerId, "few.id").as("mutual"));
});

/** Three members for a side column, from one small query and with no scoring. */
export async function suggestionsFor(
  { db, now }: Services,
  viewer: { id: number },
): Promise<Suggestion[]> {
  const rows = await suggestionRows(db, { viewerId: viewer.id, now: now() });
  return rows.map(({ id, name, avatarId, mutual }) => ({
    id,
    name,
    avatarId,
    reason: mutual > 0 ? plural(mutual, "mutual connection") : "Suggested for you",
  }));
}
