import type { Feature } from "~/platform/feature.server";
import { followsItsPost, POST_MEDIA } from "./access.server";
import { endResharesBetween } from "./mark-post.server";
import { obeyRemoval } from "./reports.server";
import { followVideo, publishScheduled } from "./schedule.server";

export { postVisibleTo } from "./access.server";
export { plainText, type PostCard, type PostPage } from "./card";
export { postCards } from "./cards.server";
export { hashtagKey } from "./hashtags";
export { newestPublicPosts, postsByMember } from "./lists.server";
export { postChanged, postPublished, postRemoved } from "./occurrences.server";
export { pageOf } from "./paging.server";
export { reportableComment, reportablePost } from "./reports.server";

export const posts: Feature = {
  jobs: [publishScheduled],
  reactions: [followVideo, obeyRemoval, endResharesBetween],
  mediaRules: { [POST_MEDIA]: followsItsPost },
};
