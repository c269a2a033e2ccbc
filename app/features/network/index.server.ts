import { memberChanged } from "~/features/accounts/index.server";
import { memberBlocked } from "~/features/visibility/index.server";
import type { Feature } from "~/platform/feature.server";
import { cutTies } from "./remove-connection.server";
import { startCounts } from "./ties.server";

export { acceptRequest, membersConnected, rejectRequest } from "./answer-request.server";
export { areConnected, connectedTo, followedBy } from "./filters.server";
export { followMember, unfollowMember } from "./follow-member.server";
export { removeConnection } from "./remove-connection.server";
export { cancelRequest, requestConnection } from "./request-connection.server";

export const network: Feature = {
  reactions: [memberChanged.react(startCounts), memberBlocked.react(cutTies)],
};
