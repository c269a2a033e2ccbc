import { prepared, type Placeholders } from "~db/prepared";
import { defineOperation, signedIn } from "~/platform/operation.server";
import { refuse } from "~/platform/refusal.server";
import { countUnreadNotifications, findNotification } from "./queries.server";
import { markAllSchema, markOneSchema } from "./schema";

const MARKS = { name: "read marks", most: 300, seconds: 60 };
const READ = { is_read: 1, awaits_mail: 0 };

const markOne = prepared((db, $: Placeholders<{ id: number }>) =>
  db.updateTable("notifications").set(READ).where("id", "=", $.id),
);

const markAll = prepared((db, $: Placeholders<{ memberId: number }>) =>
  db
    .updateTable("notifications")
    .set(READ)
    .where("member_id", "=", $.memberId)
    .where("in_app", "=", 1)
    .where("is_read", "=", 0),
);

export const markNotificationRead = defineOperation({
  input: markOneSchema,
  access: signedIn,
  limit: MARKS,
  run: ({ services, viewer }, { notification_id: id }) =>
    services.transact(async (tx) => {
      const notification = await findNotification(tx.db, viewer.id, id);
      if (!notification) return refuse("not-found", "That notification is no longer there.");

      await markOne(tx.db, { id });
      tx.emit(viewer.id, "notification_marked_read", {
        notification_id: id,
        unread_count: await countUnreadNotifications(tx.db, viewer.id),
      });
      return notification;
    }),
});

export const markAllNotificationsRead = defineOperation({
  input: markAllSchema,
  access: signedIn,
  limit: MARKS,
  run: ({ services, viewer }) =>
    services.transact(async (tx) => {
      await markAll(tx.db, { memberId: viewer.id });
      tx.emit(viewer.id, "all_notifications_marked_read", { unread_count: 0 });
    }),
});
