import type { Db } from "~db/database";
import { jsonList } from "~db/dialect";
import { prepared, type Placeholders } from "~db/prepared";
import type { FollowerSource } from "~db/tables/profiles";

/** A member as cards and lists show them. */
export interface Person {
  id: number;
  name: string;
  username: string | null;
  avatarId: string | null;
  bio: string;
  city: string;
  /** Over all their social links. */
  followers: number | null;
  instagramFollowers: number | null;
  followersSource: FollowerSource | null;
}

export const PERSON_COLUMNS = [
  "id",
  "full_name as name",
  "username",
  "avatar_id as avatarId",
  "bio",
  "city",
] as const;

const personRows = prepared((db, $: Placeholders<{ ids: string }>) =>
  db
    .selectFrom("members")
    .innerJoin("profiles", "profiles.member_id", "id")
    .leftJoin("social_links as instagram", (join) =>
      join.onRef("instagram.member_id", "=", "id").on("instagram.platform", "=", "instagram"),
    )
    .select([
      ...PERSON_COLUMNS,
      "profiles.followers",
      "instagram.followers as instagramFollowers",
      "profiles.followers_source as followersSource",
    ])
    .where("id", "in", jsonList<number>($.ids)),
);

/** In the order given. The ids must come from a query that has applied `visibleTo`. */
export async function peopleByIds(db: Db, ids: number[]): Promise<Person[]> {
  const rows = await personRows(db, { ids: JSON.stringify(ids) });
  return rows.sort((one, other) => ids.indexOf(one.id) - ids.indexOf(other.id));
}
