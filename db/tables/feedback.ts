import type { Generated } from "kysely";

export interface FeedbackTables {
  feedback: {
    id: Generated<number>;
    member_id: number;
    submission_key: string;
    kind: "idea" | "problem" | "question" | "other";
    message: string;
    created_at: number;
    /** Handled once an admin has replied, or has marked it as read. */
    state: "waiting" | "handled";
    reply: string | null;
    replied_at: number | null;
  };
}
