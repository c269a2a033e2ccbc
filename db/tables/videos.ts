import type { Generated } from "kysely";

export interface VideoTables {
  videos: {
    media_id: string;
    state: "processing" | "ready" | "failed";
    /** From 0 to 100. */
    progress: Generated<number>;
    /** Why it failed, as its owner reads it. */
    problem: string | null;
    /** In milliseconds. */
    duration: number;
    has_sound: number;
    captions_file: string | null;
  };
  /** Files sent in pieces, ahead of the form that they belong to. */
  resumable_uploads: {
    id: string;
    owner_id: number;
    name: string;
    bytes: number;
    expires_at: number;
  };
}
