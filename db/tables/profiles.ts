export interface ProfileTables {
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
    followers_source: "self-reported" | "imported" | "verified" | null;
  };
}
