import type { Generated } from "kysely";

export interface ResourceTables {
  guides: {
    id: Generated<number>;
    submission_key: string;
    title: string;
    summary: string;
    category: string;
    /** How long it takes to read. */
    minutes: number;
    /** Null for a draft. */
    published_at: number | null;
    updated_at: number;
    markdown: string;
    /** Rendered on saving, so that neither a page view nor a browser needs the parser. */
    html: string;
  };
}
