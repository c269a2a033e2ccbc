import { redirect } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { NotificationsPage } from "~/features/notifications/components/notifications-page";
import { listNotifications } from "~/features/notifications/list-notifications.server";
import {
  markAllNotificationsRead,
  markNotificationRead,
} from "~/features/notifications/mark-read.server";
import { destinationOf, NOTIFICATIONS_PATH } from "~/features/notifications/paths";
import { byIntent, memberAction, type FormPost } from "~/http/action.server";
import { memberLoader } from "~/http/loader.server";
import { backPath, redirectWithNotice, refusalResponse } from "~/http/responses.server";
import { press } from "~/http/submit.server";
import { attempt } from "~/platform/operation.server";
import { isRefusal } from "~/platform/refusal.server";
import type { PageHandle } from "~/ui/document-title";

export const handle: PageHandle = { title: "Notifications" };

export const loader = memberLoader(async (visit) => {
  const list = await attempt(listNotifications, visit, Object.fromEntries(visit.url.searchParams));
  if (isRefusal(list)) throw refusalResponse(visit, list);
  return list;
});

const back = (post: FormPost): string => backPath(post, NOTIFICATIONS_PATH);
const chosen = ({ url }: FormPost) => ({ notification_id: url.searchParams.get("id") ?? "" });

export const action = memberAction(
  byIntent({
    open: (post) =>
      press(post, markNotificationRead, (read) => redirect(destinationOf(read)), chosen(post)),
    read: (post) => press(post, markNotificationRead, () => redirect(back(post)), chosen(post)),
    "read-all": (post) =>
      press(post, markAllNotificationsRead, () =>
        redirectWithNotice(post, back(post), "All notifications are marked as read."),
      ),
  }),
);

export default function Notifications(): ReactElement {
  return <NotificationsPage loaded={useLoaderData<typeof loader>()} />;
}
