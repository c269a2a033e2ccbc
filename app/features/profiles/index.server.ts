import { memberChanged } from "~/features/accounts/index.server";
import type { Feature } from "~/platform/feature.server";
import { startProfile } from "./profile-row.server";

export { categoriesOf, setCategories } from "./categories.server";
export { FOLLOWER_BANDS, followerBandOf } from "./follower-bands";
export { noteActivity, profileChanged } from "./profile-row.server";
export { reportableProfile } from "./reportable-profile.server";
export { setSocialLink, socialLinkOf } from "./social-links.server";

export const profiles: Feature = {
  reactions: [memberChanged.react(startProfile)],
};
