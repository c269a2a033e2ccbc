import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { isKnownMinor } from "~/features/accounts/index.server";
import { MessageSettings } from "~/features/messages/components/message-settings";
import { MESSAGE_SETTINGS_PATH } from "~/features/messages/paths";
import { requestsFrom, saveMessageSettings } from "~/features/messages/settings.server";
import { memberAction } from "~/http/action.server";
import { memberLoader } from "~/http/loader.server";
import { redirectWithNotice } from "~/http/responses.server";
import { submit } from "~/http/submit.server";
import type { PageHandle } from "~/ui/document-title";

export const handle: PageHandle = { title: "Message settings" };

export const loader = memberLoader(async ({ services, viewer }) => ({
  requestsFrom: await requestsFrom(services.db, viewer.id),
  isMinor: isKnownMinor(viewer, services.now()),
}));

export const action = memberAction((post) =>
  submit(post, saveMessageSettings, () =>
    redirectWithNotice(post, MESSAGE_SETTINGS_PATH, "Your message settings are saved."),
  ),
);

export default function Settings(): ReactElement {
  return <MessageSettings {...useLoaderData<typeof loader>()} />;
}
