import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { admin } from "~/features/accounts/index.server";
import { Inbox, type InboxProps } from "~/features/feedback/components/inbox";
import { countWaitingFeedback, receivedFeedback } from "~/features/feedback/index.server";
import { guardedLoader } from "~/http/loader.server";
import type { PageHandle } from "~/ui/document-title";

export const handle: PageHandle = { title: "Members’ feedback" };

export const loader = guardedLoader(
  admin,
  async ({ services: { db }, url }): Promise<InboxProps> => {
    const state = url.searchParams.get("tab") === "handled" ? "handled" : "waiting";
    return {
      state,
      waiting: await countWaitingFeedback(db),
      page: await receivedFeedback(db, state, url),
    };
  },
);

export default function FeedbackInbox(): ReactElement {
  return <Inbox {...useLoaderData<typeof loader>()} />;
}
