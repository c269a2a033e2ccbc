import { memberChanged } from "~/features/accounts/index.server";
import { postChanged, postPublished } from "~/features/posts/index.server";
import { profileChanged } from "~/features/profiles/index.server";
import type { Feature } from "~/platform/feature.server";
import { indexMember, indexPost } from "./keep-index.server";
import { compactIndexes, forgetUnusedHashtags } from "./tidy-index.server";

export { searchSite } from "./search-site.server";

export const search: Feature = {
  jobs: [compactIndexes, forgetUnusedHashtags],
  reactions: [
    memberChanged.react(indexMember),
    profileChanged.react(indexMember),
    postPublished.react((tx, post) => indexPost(tx, post, { isNew: true })),
    postChanged.react((tx, post) => indexPost(tx, post, { isNew: false })),
  ],
};
