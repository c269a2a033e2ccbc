import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { PreferencesForm } from "~/features/notifications/components/preferences-form";
import { PushCard } from "~/features/notifications/components/push-card";
import { PREFERENCES_PATH } from "~/features/notifications/paths";
import { savePreferences } from "~/features/notifications/preferences.server";
import {
  subscribeToPush,
  unsubscribeFromPush,
} from "~/features/notifications/push/subscriptions.server";
import { notificationSettings } from "~/features/notifications/settings.server";
import { byIntent, memberAction, type FormPost } from "~/http/action.server";
import { memberLoader } from "~/http/loader.server";
import { redirectWithNotice } from "~/http/responses.server";
import { press, submit } from "~/http/submit.server";
import type { PageHandle } from "~/ui/document-title";
import { PageHeader } from "~/ui/page-header";

export const handle: PageHandle = { title: "Notification settings" };

export const loader = memberLoader(({ services, viewer }) =>
  notificationSettings(services, viewer),
);

const saying = (post: FormPost, message: string) => (): Promise<Response> =>
  redirectWithNotice(post, PREFERENCES_PATH, message);

export const action = memberAction(
  byIntent({
    save: (post) => submit(post, savePreferences, saying(post, "Notification settings saved.")),
    "push-on": (post) =>
      press(post, subscribeToPush, saying(post, "Push notifications are on for this device.")),
    "push-off": (post) =>
      press(post, unsubscribeFromPush, saying(post, "Push notifications are off for this device.")),
  }),
);

export default function NotificationSettings(): ReactElement {
  const settings = useLoaderData<typeof loader>();

  return (
    <>
      <PageHeader title="Notification settings" subtitle="Choose what you hear about, and where." />
      <PushCard {...settings.push} />
      <PreferencesForm {...settings} />
    </>
  );
}
