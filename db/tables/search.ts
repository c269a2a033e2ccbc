/** Written and matched only through `db/full-text.ts`. */
interface TextIndexTable {
  rowid: number;
  body: string;
}

export interface SearchTables {
  /** By member. The heading holds the name and username. */
  member_words: TextIndexTable;
  /** By the post's own place in the timeline, which is the order of publication. */
  post_words: TextIndexTable;
  known_hashtags: {
    tag: string;
    /** The tag as searches spell it. */
    folded: string;
    /** For ranking only: it counts posts that a viewer may not see. */
    uses: number;
  };
}
