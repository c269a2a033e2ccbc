import type { Feature } from "~/platform/feature.server";

export { postVisibleTo } from "./access.server";
export { plainText, type PostCard, type PostPage } from "./card";
export { postCards } from "./cards.server";
export { hashtagKey } from "./hashtags";
export { newestPublicPosts, postsByMember } from "./lists.server";
export { postChanged, postPublished, postRemoved } from "./occurrences.server";

export const posts: Feature = {};
