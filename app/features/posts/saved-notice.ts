import { formatDateTime } from "~/common/time";
import { DRAFTS_PATH, FEED_PATH, previewPath } from "./paths";
import type { SavedPost } from "./schedule.server";

/** Where an author goes once a post is saved, and what they are told there. */
export function savedNotice(post: SavedPost, timeZone: string): [path: string, message: string] {
  switch (post.standing) {
    case "published":
      return [FEED_PATH, "Your post is published."];
    case "waiting-for-video":
      return [previewPath(post.id), "Your video is uploaded."];
    case "scheduled":
      return [DRAFTS_PATH, `Scheduled for ${formatDateTime(post.scheduledAt ?? 0, timeZone)}.`];
    case "draft":
      return [DRAFTS_PATH, "Draft saved."];
  }
}
