import { sql } from "kysely";
import type { Db } from "~db/database";
import { prepared, type Placeholders } from "~db/prepared";
import { withQuery } from "~/common/paths";
import { timeAgo } from "~/common/time";
import { notKnownMinor } from "~/features/accounts/index.server";
import { peopleByIds, type Person } from "~/features/profiles/index.server";
import { visibleTo } from "~/features/visibility/index.server";
import type { Services } from "~/platform/services.server";
import type { ListPage } from "~/ui/load-more";
import { followListPath, type FollowListName, type HubTab } from "./paths";
import { connectedTo, followedBy } from "./ties-filter.server";

export const PAGE_SIZE = 12;
const FOLLOW_PAGE_SIZE = 24;

/** `note` says why they are in the list. */
export type ListedPerson = Person & { note?: string };

export interface PeoplePage {
  items: ListedPerson[];
  cursor: string | null;
}

interface ListRequest {
  viewerId: number;
  ownerId: number;
  now: number;
  most: number;
}

/** Newest first. A known minor shows on someone else's list only to their own connections. */
function listQuery(
  table: "follows" | "connections" | "connection_requests",
  ownerColumn: string,
  otherColumn: string,
) {
  const [owner, other] = [ownerColumn, otherColumn].map((name) => sql.ref(`listed.${name}`));
  const since = sql.ref<number>("listed.created_at");

  return prepared((db, $: Placeholders<ListRequest & { at: number; id: number }>) =>
    db
      .selectFrom(sql.table(table).as("listed"))
      .innerJoin("members", (join) => join.on(sql<boolean>`members.id = ${other}`))
      .select([
        "members.id",
        since.as("since"),
        followedBy($.viewerId, "members.id").as("followed"),
      ])
      .where(sql<boolean>`${owner} = ${$.ownerId} and (${since}, ${other}) < (${$.at}, ${$.id})`)
      .where(visibleTo($.viewerId, "members.id"))
      .where((row) =>
        row.or([
          notKnownMinor("members.adult_at", $.now),
          sql<boolean>`${$.viewerId} in (${$.ownerId}, members.id)`,
          connectedTo($.viewerId, "members.id"),
        ]),
      )
      .orderBy(sql`${since} desc, ${other} desc`)
      .limit(sql<number>`${$.most} + 1`),
  );
}

const LISTS = {
  sent: listQuery("connection_requests", "sender_id", "receiver_id"),
  requests: listQuery("connection_requests", "receiver_id", "sender_id"),
  connections: listQuery("connections", "member_id", "other_id"),
  followers: listQuery("follows", "followed_id", "follower_id"),
  following: listQuery("follows", "follower_id", "followed_id"),
};

type Tied = Person & { since: number; followed: boolean };

async function readList(
  db: Db,
  list: keyof typeof LISTS,
  request: ListRequest,
  cursor: string | null,
): Promise<{ people: Tied[]; cursor: string | null }> {
  const [, at = Number.MAX_SAFE_INTEGER, id = 0] =
    /^(\d{1,15})-(\d{1,15})$/.exec(cursor ?? "") ?? [];
  const rows = await LISTS[list](db, { ...request, at: Number(at), id: Number(id) });
  const last = rows.length > request.most ? rows[request.most - 1] : undefined;

  const shown = new Map(rows.slice(0, request.most).map((row) => [row.id, row]));
  const people = (await peopleByIds(db, [...shown.keys()])).map((person) => {
    const { since = 0, followed } = shown.get(person.id) ?? {};
    return { ...person, since, followed: Boolean(followed) };
  });
  return { people, cursor: last ? `${last.since}-${last.id}` : null };
}

const NOTE_VERBS = { sent: "Sent", requests: "Asked", connections: "Connected" };

export async function ownList(
  db: Db,
  { viewerId, now }: { viewerId: number; now: number },
  { tab, cursor }: { tab: Exclude<HubTab, "suggestions">; cursor: string | null },
): Promise<PeoplePage> {
  const page = await readList(
    db,
    tab,
    { viewerId, ownerId: viewerId, now, most: PAGE_SIZE },
    cursor,
  );
  const items = page.people.map(({ since, followed, ...person }) => ({
    ...person,
    note: `${NOTE_VERBS[tab]} ${timeAgo(since, now).toLowerCase()}`,
  }));
  return { items, cursor: page.cursor };
}

export type FollowRow = Pick<Tied, "id" | "name" | "username" | "avatarId" | "city" | "followed">;

/** The caller has checked that the viewer may see the owner. */
export async function followList(
  { services, viewer, url }: { services: Services; viewer: { id: number }; url: URL },
  ownerId: number,
  list: FollowListName,
): Promise<ListPage<FollowRow>> {
  const request = { viewerId: viewer.id, ownerId, now: services.now(), most: FOLLOW_PAGE_SIZE };
  const { people, cursor } = await readList(
    services.db,
    list,
    request,
    url.searchParams.get("after"),
  );
  return {
    items: people.map(({ id, name, username, avatarId, city, followed }) => ({
      id,
      name,
      username,
      avatarId,
      city,
      followed,
    })),
    nextHref: cursor && withQuery(followListPath(ownerId, list), { after: cursor }),
  };
}
