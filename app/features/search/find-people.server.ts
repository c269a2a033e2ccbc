import { sql } from "kysely";
import { matchesText, textQuery, type Closeness } from "~db/full-text";
import { prepared, type Placeholders } from "~db/prepared";
import { cursorPage, readCursor, type CursorPage } from "~/common/cursors";
import { excerpt } from "~/common/text";
import { notKnownMinor } from "~/features/accounts/index.server";
import { connectedTo } from "~/features/network/index.server";
import { visibleTo } from "~/features/visibility/index.server";
import type { FoundPerson, Query } from "./results";

interface Tier {
  match: Closeness;
  except?: Closeness;
  /** 1 for members whom the viewer follows, 0 for the rest, null for both. */
  followed: 0 | 1 | null;
}

/** From worst to best. Scoring would read every match, but a tier stops when the page is full. */
const TIERS: Tier[] = [
  { match: "start-anywhere", except: "start-in-heading", followed: null },
  { match: "start-in-heading", except: "whole-in-heading", followed: 0 },
  { match: "start-in-heading", except: "whole-in-heading", followed: 1 },
  { match: "whole-in-heading", followed: 0 },
  { match: "whole-in-heading", followed: 1 },
];

interface TierValues {
  viewerId: number;
  text: string;
  followed: Tier["followed"];
  /** Strangers find a known minor by name alone, never by their city or interests. */
  byName: number;
  now: number;
  before: number;
  limit: number;
}

const peopleInTier = prepared((db, $: Placeholders<TierValues>) => {
  const isFollowed = sql<number>`(member_words.rowid in
    (select followed_id from follows where follower_id = ${$.viewerId}))`;

  return db
    .selectFrom("member_words")
    .crossJoin("members")
    .innerJoin("profiles", "profiles.member_id", "members.id")
    .select(["members.id", "full_name as name", "username", "avatar_id as avatarId", "city", "bio"])
    .select(isFollowed.as("followed"))
    .where(matchesText("member_words", $.text, $.before))
    .where(sql<boolean>`coalesce(${isFollowed} = ${$.followed}, true)`)
    .whereRef("members.id", "=", "member_words.rowid")
    .where(visibleTo($.viewerId, "members.id"))
    .where(
      sql<boolean>`(${$.byName} = 1 or ${notKnownMinor("adult_at", $.now)}
        or ${connectedTo($.viewerId, "members.id")})`,
    )
    .orderBy("member_words.rowid", "desc")
    .limit($.limit);
});

export async function findPeople(query: Query, size: number): Promise<CursorPage<FoundPerson>> {
  const { db, viewerId, words, now, url } = query;
  const [fromTier, fromId] = readCursor(url);
  const people: FoundPerson[] = [];

  for (const [tier, { match, except, followed }] of [...TIERS.entries()].reverse()) {
    if (tier > fromTier || people.length > size) continue;

    const rows = await peopleInTier(db, {
      viewerId,
      text: textQuery(words, match, except),
      followed,
      byName: Number(match !== "start-anywhere"),
      now,
      before: tier === fromTier ? fromId : Number.MAX_SAFE_INTEGER,
      limit: size + 1 - people.length,
    });
    people.push(...rows.map((row) => ({ ...row, bio: excerpt(row.bio, 90), tier })));
  }
  return cursorPage(url, people, size, ({ tier, id }) => [tier, id]);
}
