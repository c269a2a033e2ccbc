import { memberChanged } from "~/features/accounts/index.server";
import { profileChanged } from "~/features/profiles/index.server";
import { memberBlocked } from "~/features/visibility/index.server";
import type { Feature } from "~/platform/feature.server";
import { cutTies } from "./remove-connection.server";
import { startCounts } from "./ties.server";
import { rebuildTraits } from "./traits.server";

export { acceptRequest, membersConnected, rejectRequest } from "./answer-request.server";
export { areConnected, connectedTo } from "./ties-filter.server";
export { followMember, unfollowMember } from "./follow-member.server";
export { loadHub } from "./hub.server";
export { followList } from "./lists.server";
export { suggestionsFor } from "./recommendations/suggestions.server";
export { relationshipWith, type Relationship } from "./relationship.server";
export { removeConnection } from "./remove-connection.server";
export { cancelRequest, requestConnection } from "./request-connection.server";
export { traitGroups } from "./traits.server";

export const network: Feature = {
  reactions: [
    memberChanged.react(startCounts),
    profileChanged.react(rebuildTraits),
    memberBlocked.react(cutTies),
  ],
};
