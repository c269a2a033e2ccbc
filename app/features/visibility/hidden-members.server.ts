import { sql } from "kysely";
import type { Db } from "~db/database";
import { prepared, type Placeholders } from "~db/prepared";
import { cursorPage, readCursor, type CursorPage } from "~/common/cursors";
import { visibleTo } from "./filter.server";

export type Hiding = "blocked" | "muted";

export interface HiddenMember {
  id: number;
  name: string;
  username: string | null;
  since: number;
}

const PAGE_SIZE = 20;
const NAMES = ["id", "full_name as name", "username"] as const;

type Place = Placeholders<{ viewerId: number; since: number; id: number }>;

const LISTS = {
  blocked: prepared((db, $: Place) =>
    db
      .selectFrom("blocks")
      .innerJoin("members", "id", "blocked_id")
      .select([...NAMES, "blocks.created_at as since"])
      .where("blocker_id", "=", $.viewerId)
      .where(sql<boolean>`(blocks.created_at, id) < (${$.since}, ${$.id})`)
      .orderBy(sql`since desc, id desc`)
      .limit(PAGE_SIZE + 1),
  ),
  muted: prepared((db, $: Place) =>
    db
      .selectFrom("mutes")
      .innerJoin("members", "id", "muted_id")
      .select([...NAMES, "mutes.created_at as since"])
      .where("muter_id", "=", $.viewerId)
      .where(visibleTo($.viewerId, "muted_id"))
      .where(sql<boolean>`(mutes.created_at, id) < (${$.since}, ${$.id})`)
      .orderBy(sql`since desc, id desc`)
      .limit(PAGE_SIZE + 1),
  ),
};

/** Latest first. The two lists share a page, so each has its own cursor, named after it. */
export async function hiddenMembers(
  db: Db,
  viewerId: number,
  how: Hiding,
  url: URL,
): Promise<CursorPage<HiddenMember>> {
  const [since, id] = readCursor(url, how);
  const rows = await LISTS[how](db, { viewerId, since, id });
  return cursorPage(url, rows, PAGE_SIZE, (member) => [member.since, member.id], how);
}
