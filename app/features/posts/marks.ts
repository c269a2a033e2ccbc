import type { PostCard } from "./card";

/** A card's buttons, by name: what each sets, and to what. */
const MARKS = {
  like: { flag: "liked", counter: "likes", on: true },
  unlike: { flag: "liked", counter: "likes", on: false },
  reshare: { flag: "reshared", counter: "reshares", on: true },
  unreshare: { flag: "reshared", counter: "reshares", on: false },
  save: { flag: "saved", counter: null, on: true },
  unsave: { flag: "saved", counter: null, on: false },
} as const;

export type Mark = (typeof MARKS)[keyof typeof MARKS];

export function markNamed(name: string): Mark | undefined {
  return Object.hasOwn(MARKS, name) ? MARKS[name as keyof typeof MARKS] : undefined;
}

export function withMark(post: PostCard, { flag, counter }: Mark, on: boolean): PostCard {
  if (Boolean(post[flag]) === on) return post;

  const marked = { ...post, [flag]: on };
  if (counter) marked[counter] += on ? 1 : -1;
  return marked;
}
