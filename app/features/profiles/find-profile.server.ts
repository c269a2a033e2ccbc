import type { Db } from "~db/database";
import { prepared, type Placeholders } from "~db/prepared";
import type { FollowerSource } from "~db/tables/profiles";
import { visibleTo } from "~/features/visibility/index.server";
import type { Services } from "~/platform/services.server";
import { categoriesOf } from "./categories.server";
import { splitLanguages } from "./languages";
import { PERSON_COLUMNS, type Person } from "./people.server";
import { PLATFORM_NAMES, type Platform, type SocialLink } from "./social-link";

export interface SocialAccount extends SocialLink {
  platform: Platform;
  followers: number | null;
  source: FollowerSource | null;
}

export interface Profile extends Pick<
  Person,
  "id" | "name" | "username" | "avatarId" | "bio" | "city"
> {
  languages: string[];
  categories: string[];
  accounts: SocialAccount[];
  isPublic: boolean;
  /** On this site. */
  counts: { followers: number; following: number; connections: number };
}

const profileRow = prepared((db, $: Placeholders<{ viewerId: number; memberId: number }>) =>
  db
    .selectFrom("members")
    .innerJoin("profiles", "profiles.member_id", "id")
    .innerJoin("network_counts as counts", "counts.member_id", "id")
    .select([
      ...PERSON_COLUMNS,
      "languages",
      "is_public as isPublic",
      "counts.followers",
      "counts.following",
      "counts.connections",
    ])
    .where("id", "=", $.memberId)
    .where(visibleTo($.viewerId, "members.id")),
);

const accountRows = prepared((db, $: Placeholders<{ memberId: number }>) =>
  db
    .selectFrom("social_links")
    .select(["platform", "url", "handle", "followers", "followers_source as source"])
    .where("member_id", "=", $.memberId)
    .$narrowType<{ platform: Platform }>(),
);

export async function findProfile(
  db: Db,
  viewerId: number,
  memberId: number,
): Promise<Profile | undefined> {
  const [row] = await profileRow(db, { viewerId, memberId });
  if (!row) return undefined;

  const { followers, following, connections, ...details } = row;
  const accounts = await accountRows(db, { memberId });
  return {
    ...details,
    isPublic: row.isPublic === 1,
    languages: splitLanguages(row.languages),
    categories: await categoriesOf(db, memberId),
    accounts: PLATFORM_NAMES.flatMap((name) => accounts.filter((one) => one.platform === name)),
    counts: { followers, following, connections },
  };
}

const publicMember = prepared((db, $: Placeholders<{ username: string; now: number }>) =>
  db
    .selectFrom("members")
    .innerJoin("profiles", "member_id", "id")
    .select("id")
    .where("username", "=", $.username)
    .where("is_public", "=", 1)
    .where("adult_at", "<=", $.now),
);

/** A visitor's id is 0. */
export async function findPublicProfile(
  { db, now }: Services,
  viewerId: number,
  username: string,
): Promise<Profile | undefined> {
  const [member] = await publicMember(db, { username: username.toLowerCase(), now: now() });
  return member && findProfile(db, viewerId, member.id);
}
