import type { Generated } from "kysely";

type Audience = "members" | "connections" | "public";

export interface PostTables {
  posts: {
    id: Generated<number>;
    author_id: number;
    submission_key: string;
    body: string;
    /** The body split at its links, as JSON, so that showing a post parses no text. */
    segments: string;
    audience: Audience;
    paid_partnership: 0 | 1;
    video_id: string | null;
    video_alt: Generated<string>;
    /** A scheduled post goes out once its time has come and its video is ready. */
    state: "draft" | "scheduled" | "published";
    /** The time that the author chose, if any. */
    scheduled_at: number | null;
    /** Null until it is published. */
    published_at: number | null;
    edited_at: number | null;
    created_at: number;
    like_count: Generated<number>;
    comment_count: Generated<number>;
    reshare_count: Generated<number>;
  };
  post_photos: { media_id: string; post_id: number; position: number; alt: string };
  /** A row for each publication and each reshare. Ids give feeds their order and their cursors. */
  timeline: {
    id: Generated<number>;
    post_id: number;
    /** The author, or the member who reshared. */
    member_id: number;
    /** These two are copied from the post, so that a feed is filtered within one index. */
    author_id: number;
    audience: Audience;
    published_at: number;
  };
  /** Published posts only. */
  post_hashtags: { tag: string; post_id: number; timeline_id: number; published_at: number };
  post_likes: { post_id: number; member_id: number; created_at: number };
  post_saves: { id: Generated<number>; post_id: number; member_id: number; created_at: number };
  post_comments: {
    id: Generated<number>;
    post_id: number;
    author_id: number;
    /** The comment that starts the thread. Replies do not nest further. */
    parent_id: number | null;
    submission_key: string;
    body: string;
    segments: string;
    created_at: number;
  };
}
