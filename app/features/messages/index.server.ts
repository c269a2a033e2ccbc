import { membersConnected } from "~/features/network/index.server";
import { memberBlocked } from "~/features/visibility/index.server";
import type { Feature } from "~/platform/feature.server";
import { maySeeMessagePhoto, MESSAGE_PHOTO } from "./access.server";
import { dropRequest } from "./requests.server";
import { emitChange, findSide, reversed } from "./sides.server";
import { emitUnreadCount } from "./unread.server";

export { reportableMessage } from "./access.server";
export { countUnreadMessages } from "./unread.server";

export const messages: Feature = {
  mediaRules: { [MESSAGE_PHOTO]: maySeeMessagePhoto },
  reactions: [
    membersConnected.react((tx, { oneId, otherId }) =>
      dropRequest(tx, { memberId: oneId, otherId }),
    ),
    memberBlocked.react(async (tx, { blockerId, blockedId }) => {
      const pair = { memberId: blockerId, otherId: blockedId };
      if (!(await findSide(tx.db, pair))) return;

      for (const side of [pair, reversed(pair)]) {
        emitChange(tx, side);
        await emitUnreadCount(tx, side.memberId);
      }
    }),
  ],
};
