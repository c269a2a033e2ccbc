import {
  notify,
  withdrawNotification,
  type Happening,
} from "~/features/notifications/index.server";
import { listNotifications } from "~/features/notifications/list-notifications.server";
import { chosenTopics, savePreferences } from "~/features/notifications/preferences.server";
import type { Channel, Topic } from "~/features/notifications/topics";
import type { Withdrawal } from "~/features/notifications/withdraw-notification.server";
import { succeed } from "~/platform/operation.server";
import type { Services } from "~/platform/services.server";
import type { Viewer } from "~/platform/viewer.server";

type Member = { id: number };

export const like = (to: Member, actor: Member, postId = 1): Happening => ({
  type: "post_interaction",
  subtype: "like",
  to: to.id,
  actorId: actor.id,
  postId,
});

export const comment = (
  to: Member,
  actor: Member,
  commentId: number,
  content = "Lovely light",
): Happening => ({
  type: "post_interaction",
  subtype: "comment",
  to: to.id,
  actorId: actor.id,
  postId: 1,
  commentId,
  content,
});

export const from = <
  Type extends "follow" | "friend_request" | "connection_accepted" | "direct_message",
>(
  type: Type,
  to: Member,
  actor: Member,
) => ({ type, to: to.id, actorId: actor.id });

export const booking = (
  subtype: "user_booked" | "cancelled" | "review",
  to: Member,
  actor: Member,
): Happening => ({
  type: "booking",
  subtype,
  to: to.id,
  actorId: actor.id,
  bookingId: 1,
  message: `Booking: ${subtype}`,
});

/** Notifications of a product or a site, through the gate and the member's own operations. */
export function notificationsOf({ services }: { services: Services }) {
  const list = (viewer: Viewer, input = {}) =>
    succeed(listNotifications, { services, viewer }, input);

  return {
    list,
    messages: async (viewer: Viewer, input = {}) =>
      (await list(viewer, input)).notifications.map(({ message }) => message),
    tell: (...happenings: Happening[]) =>
      services.transact(async (tx) => {
        for (const happening of happenings) await notify(tx, happening);
      }),
    withdraw: (which: Withdrawal) => services.transact((tx) => withdrawNotification(tx, which)),
    async switchOff(viewer: Viewer, channel: Channel, topic: Topic) {
      const chosen = await chosenTopics(services.db, viewer.id);
      const rest = chosen[channel].filter((other) => other !== topic);
      await succeed(savePreferences, { services, viewer }, { ...chosen, [channel]: rest });
    },
    suspend: ({ id }: Member) =>
      services.transact(({ db, now }) =>
        db.updateTable("members").set({ suspended_at: now }).where("id", "=", id).execute(),
      ),
  };
}
