import type { Generated } from "kysely";

export interface MentoringTables {
  mentors: {
    member_id: number;
    price_per_hour: number;
    /** For 15 minutes, as the directory shows, filters and sorts it. */
    quarter_price: number;
    /** JSON: minutes, ascending. */
    durations: string;
    /** JSON: the scheduling window, booking form, guest permissions and confirmation. */
    sections: string;
    paused: Generated<0 | 1>;
    /** The first and last starts on offer, or null when there is none. */
    next_free_at: number | null;
    last_free_at: number | null;
    /** When time alone makes those two wrong. */
    listing_expires_at: number;
    /** Everything that the directory's search looks in, in lower case. */
    search_text: Generated<string>;
    review_count: Generated<number>;
    /** The mean, in hundredths of a star. */
    rating: Generated<number>;
  };
  /** `highlights` has one on each line. */
  mentor_abouts: { member_id: number; about: string; highlights: string };
  availability_rules: {
    id: Generated<number>;
    mentor_id: number;
    /** Set on the rules that the weekly hours form replaces together. */
    weekly_hours: Generated<0 | 1>;
    start_date: string;
    from_minute: number;
    to_minute: number;
    pattern: string;
    except_dates: Generated<string>;
    /** When to tell the mentor that it is running out. Null once told, or if it never will. */
    warn_at: number | null;
  };
  skipped_dates: { mentor_id: number; date: string };
  meeting_preferences: { member_id: number; kind: "jitsi" | "own" | "google"; own_link: string };
  linked_calendars: {
    id: Generated<number>;
    member_id: number;
    kind: "address" | "google";
    label: string;
    /** Encrypted: the secret address, or Google's tokens. */
    secret: string;
    synced_at: number | null;
    /** Why the latest reading failed. */
    problem: string | null;
    revoked: Generated<0 | 1>;
  };
  busy_times: { calendar_id: number; starts_at: number; ends_at: number };
}
