import { listNotifications } from "~/features/notifications/list-notifications.server";
import { markNotificationRead } from "~/features/notifications/mark-read.server";
import { removeOldNotifications } from "~/features/notifications/remove-old-notifications.server";
import { enqueue, RECURRING } from "~/platform/jobs/job.server";
import type { Viewer } from "~/platform/viewer.server";
import type { Demo } from "./demo.server";

const LEFT_UNREAD = 5;
const READERS = 30;

/** The other seeders caused the notifications. This leaves them as members who drop in would. */
export async function seedNotifications(demo: Demo): Promise<void> {
  for (const reader of [demo.admin, demo.mentor, demo.creator, ...demo.members.slice(0, READERS)]) {
    await readAllButNewest(demo, reader);
  }
  await demo.services.transact(async (tx) => {
    // Nobody is behind the demo's addresses, so its past is not mailed.
    await tx.db
      .updateTable("notifications")
      .set({ awaits_mail: 0 })
      .where("awaits_mail", "=", 1)
      .execute();
    await enqueue(tx, removeOldNotifications, null, { key: RECURRING });
  });
}

async function readAllButNewest(demo: Demo, reader: Viewer): Promise<void> {
  let page = await demo.act(reader, listNotifications, { limit: LEFT_UNREAD });

  while (page.next_cursor) {
    page = await demo.act(reader, listNotifications, { before: page.next_cursor });
    await Promise.all(
      page.notifications.map(({ id }) =>
        demo.act(reader, markNotificationRead, { notification_id: id }),
      ),
    );
  }
}
