import type { Generated } from "kysely";

export interface PlatformTables {
  jobs: {
    id: Generated<number>;
    name: string;
    lane: string;
    /** Enqueueing again under the same key replaces the job. */
    key: string | null;
    payload: string;
    /** When it is due or, while it runs, when its lease ends. */
    run_at: number;
    lease: string | null;
    attempts: Generated<number>;
    failed_at: number | null;
    last_error: string | null;
  };
  site_facts: { name: string; value: string };
  media: {
    id: string;
    owner_id: number;
    /** Names the rule that decides who may see it. */
    purpose: string;
    kind: "photo" | "video" | "audio";
    width: number;
    height: number;
    bytes: number;
    created_at: number;
  };
}
