import type { Db } from "~db/database";
import type { CursorPage } from "~/common/cursors";
import type { PostPage } from "~/features/posts/components/post-list";
import type { SearchTab } from "./paths";

export interface Query {
  db: Db;
  viewerId: number;
  words: string[];
  now: number;
  /** Holds the cursor, and is the start of the next page's address. */
  url: URL;
}

export interface FoundPerson {
  id: number;
  name: string;
  username: string | null;
  avatarId: string | null;
  city: string;
  bio: string;
  followed: number;
  tier: number;
}

export interface FoundHashtag {
  tag: string;
  /** When it was last used in a post that the viewer may see. */
  usedAt: number;
}

export interface SearchResults {
  query: string;
  tab: SearchTab;
  /** Why the query was not run. */
  problem?: string;
  people: CursorPage<FoundPerson>;
  hashtags: FoundHashtag[];
  posts: PostPage;
}
