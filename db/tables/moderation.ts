import type { Generated } from "kysely";

export interface ModerationTables {
  reports: {
    id: Generated<number>;
    reporter_id: number;
    kind: "profile" | "post" | "comment" | "message" | "review";
    subject_id: number;
    /** Whose profile or words these are. */
    author_id: number;
    /** The text as the reporter saw it, which its author may since have changed or deleted. */
    copy: string;
    reason: string;
    note: string;
    created_at: number;
    handled_at: number | null;
    handled_by: number | null;
  };
}
