export { canSeeMember, memberBlocked, notMutedBy, visibleTo } from "./filter.server";
