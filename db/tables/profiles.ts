import type { Generated } from "kysely";

export type FollowerSource = "self-reported" | "imported" | "verified";

export interface ProfileTables {
  /** One row for every member, made when they join. */
  profiles: {
    member_id: number;
    bio: Generated<string>;
    city: Generated<string>;
    /** Names, joined by commas. */
    languages: Generated<string>;
    /** The total over their social links. Null when none has a count. */
    followers: number | null;
    /** The least certain source among the counts in that total. */
    followers_source: FollowerSource | null;
    is_public: Generated<0 | 1>;
    active_at: number;
  };
  member_categories: {
    member_id: number;
    /** The name in lower case, by which members are matched. */
    category: string;
    name: string;
  };
  social_links: {
    member_id: number;
    platform: string;
    handle: string | null;
    url: string;
    followers: number | null;
    followers_source: FollowerSource | null;
  };
}
