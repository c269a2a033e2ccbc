import type { Generated } from "kysely";

export interface AccountTables {
  members: {
    id: Generated<number>;
    email: string;
    email_verified_at: number | null;
    password_hash: string | null;
    google_id: string | null;
    full_name: string;
    username: string | null;
    avatar_id: string | null;
    role: Generated<"member" | "admin">;
    /** By this instant the member is surely 18. Null while their age is unknown. */
    adult_at: number | null;
    time_zone: Generated<string>;
    /** The next step of the welcome wizard, or null once it is finished. */
    onboarding_step: Generated<number | null>;
    suspended_at: number | null;
    created_at: number;
  };
  sessions: {
    id: Generated<number>;
    token_hash: string;
    member_id: number;
    user_agent: string;
    created_at: number;
    expires_at: number;
  };
  account_links: {
    token_hash: string;
    purpose: "reset-password" | "confirm-email" | "claim-admin";
    member_id: number | null;
    /** The address that the link was sent to. */
    email: string | null;
    expires_at: number;
  };
}
