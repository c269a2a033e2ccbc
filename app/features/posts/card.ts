import type { Photo } from "~/common/media";
import type { Video } from "~/common/video";

export type Audience = "members" | "connections" | "public";

/** Plain text, or a link: a hashtag, a mention or an outside address. */
export type Segment = string | [text: string, href: string];

export type Described<Media> = Media & { alt: string };

/** A post as one viewer sees it. What is false or absent is left out, to keep pages small. */
export interface PostCard {
  id: number;
  authorId: number;
  name: string;
  avatarId: string | null;
  /** Null for a post that is not published yet. */
  at: number | null;
  audience: Audience;
  text: Segment[];
  photos?: Described<Photo>[];
  video?: Described<Video>;
  likes: number;
  comments: number;
  reshares: number;
  paid?: true;
  edited?: true;
  liked?: boolean;
  saved?: boolean;
  reshared?: boolean;
  /** Why it is in this list. */
  via?: { id: number; name: string };
}

export interface PostPage {
  items: PostCard[];
  nextHref: string | null;
}

export interface Unpublished {
  card: PostCard;
  isDraft: boolean;
  scheduledAt: number | null;
}

export interface Editable extends Unpublished {
  /** The chosen time on the author's clock, as a date-and-time input holds it. */
  publishAt: string;
}

export type Comment = Pick<PostCard, "id" | "authorId" | "name" | "avatarId" | "text"> & {
  at: number;
  username: string | null;
};

export type Answered = Pick<Comment, "id" | "name" | "username">;

export interface Thread extends Comment {
  /** Oldest first. */
  replies: Comment[];
  /** Leads to the replies before these, if there are any. */
  earlierHref?: string;
}

export interface CommentPage {
  items: Thread[];
  nextHref: string | null;
}

export function plainText(segments: Segment[]): string {
  return segments.map((segment) => (typeof segment === "string" ? segment : segment[0])).join("");
}
