export {
  ANY_MEMBER,
  ANY_VISITOR,
  canSeeMember,
  memberBlocked,
  notMutedBy,
  visibleTo,
} from "./filter.server";
export { blockMember, unblockMember } from "./block-member.server";
export { muteMember, unmuteMember } from "./mute-member.server";
export { findOtherMember, withOtherMember, type NamedMember } from "./other-member.server";
export { hiddenMembers } from "./hidden-members.server";
