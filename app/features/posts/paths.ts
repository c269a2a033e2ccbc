export const FEED_PATH = "/dashboard/posts";
export const CREATE_PATH = "/dashboard/create";
export const DRAFTS_PATH = "/dashboard/drafts";
export const SAVED_PATH = "/dashboard/saved";

export function postPath(id: number): string {
  return `/dashboard/posts/${id}`;
}

export function sharedPostPath(id: number): string {
  return `/shared/posts/${id}`;
}

export function previewPath(id: number): string {
  return `/dashboard/preview?post=${id}`;
}

export function threadPath(postId: number, commentId: number): string {
  return `${postPath(postId)}?thread=${commentId}`;
}

/** `tag` is without its hash sign. */
export function hashtagPath(tag: string): string {
  return `/dashboard/hashtags/${encodeURIComponent(tag)}`;
}

/** Takes the likes, reshares and saves of every list. */
export const MARK_PATH = "/dashboard/posts/mark";

export function editPostPath(id: number): string {
  return `${postPath(id)}/edit`;
}

export function deletePostPath(id: number): string {
  return `${postPath(id)}/delete`;
}
