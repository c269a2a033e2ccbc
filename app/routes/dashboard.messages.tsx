import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { InboxPage } from "~/features/messages/components/inbox-page";
import { loadInbox } from "~/features/messages/inbox.server";
import { memberLoader } from "~/http/loader.server";
import type { PageHandle } from "~/ui/document-title";

export const handle: PageHandle = { title: "Messages" };

export const loader = memberLoader((visit) => loadInbox(visit));

export default function Messages(): ReactElement {
  return <InboxPage inbox={useLoaderData<typeof loader>()} />;
}
