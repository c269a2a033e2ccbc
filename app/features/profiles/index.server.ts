import { memberChanged } from "~/features/accounts/index.server";
import type { Feature } from "~/platform/feature.server";
import { startProfile } from "./profile-row.server";

export { FOLLOWER_BANDS, followerBandOf } from "./follower-bands";
export { noteActivity, profileChanged } from "./profile-row.server";

export const profiles: Feature = {
  reactions: [memberChanged.react(startProfile)],
};
