import { defineOccurrence } from "~/platform/feature.server";

interface PostText {
  postId: number;
  authorId: number;
  body: string;
  /** In the form that `hashtagKey` gives. */
  tags: string[];
}

export const postPublished = defineOccurrence<PostText>("post-published");

/** A published post was edited. */
export const postChanged = defineOccurrence<PostText>("post-changed");

/** A published post is about to be deleted. Its rows can still be read. */
export const postRemoved = defineOccurrence<{ postId: number; authorId: number }>("post-removed");
