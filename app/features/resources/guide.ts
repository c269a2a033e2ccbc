export interface GuideSummary {
  id: number;
  title: string;
  summary: string;
  category: string;
  minutes: number;
  /** Null for a draft. */
  publishedAt: number | null;
  updatedAt: number;
}

export interface Guide extends GuideSummary {
  html: string;
}

export interface EditableGuide extends GuideSummary {
  markdown: string;
}
