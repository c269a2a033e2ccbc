import { memberChanged } from "~/features/accounts/index.server";
import type { Feature } from "~/platform/feature.server";
import { avatarRule } from "./avatar.server";
import { startProfile } from "./profile-row.server";

export { categoriesOf, setCategories } from "./categories.server";
export { findProfile, findPublicProfile, type Profile } from "./find-profile.server";
export { FOLLOWER_BANDS, followerBandOf } from "./follower-bands";
export { peopleByIds, type Person } from "./people.server";
export { noteActivity, profileChanged } from "./profile-row.server";
export { closePublicPage, openPublicPage } from "./public-page.server";
export { reportableProfile } from "./reportable-profile.server";
export { saveProfile } from "./save-profile.server";
export { setSocialLink, socialLinkOf } from "./social-links.server";

export const profiles: Feature = {
  reactions: [memberChanged.react(startProfile)],
  mediaRules: { avatar: avatarRule },
};
