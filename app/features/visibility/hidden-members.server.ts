import type { Db } from "~db/database";
import { prepared, type Placeholders } from "~db/prepared";
import { visibleTo } from "./filter.server";

export interface HiddenMember {
  id: number;
  name: string;
  username: string | null;
}

const NAMES = ["id", "full_name as name", "username"] as const;

const blockedBy = prepared((db, $: Placeholders<{ viewerId: number }>) =>
  db
    .selectFrom("blocks")
    .innerJoin("members", "id", "blocked_id")
    .select(NAMES)
    .where("blocker_id", "=", $.viewerId)
    .orderBy("blocks.created_at", "desc"),
);

const mutedBy = prepared((db, $: Placeholders<{ viewerId: number }>) =>
  db
    .selectFrom("mutes")
    .innerJoin("members", "id", "muted_id")
    .select(NAMES)
    .where("muter_id", "=", $.viewerId)
    .where(visibleTo($.viewerId, "muted_id"))
    .orderBy("mutes.created_at", "desc"),
);

export async function hiddenMembers(
  db: Db,
  viewerId: number,
): Promise<{ blocked: HiddenMember[]; muted: HiddenMember[] }> {
  return { blocked: await blockedBy(db, { viewerId }), muted: await mutedBy(db, { viewerId }) };
}
