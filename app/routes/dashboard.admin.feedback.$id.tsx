import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { admin } from "~/features/accounts/index.server";
import { ReplyPage } from "~/features/feedback/components/reply-page";
import { findFeedback, markFeedbackRead, replyToFeedback } from "~/features/feedback/index.server";
import { INBOX_PATH } from "~/features/feedback/paths";
import { byIntent, guardedAction } from "~/http/action.server";
import { found, guardedLoader, idParam } from "~/http/loader.server";
import { redirectWithNotice } from "~/http/responses.server";
import { press, submit } from "~/http/submit.server";
import type { PageHandle } from "~/ui/document-title";

export const handle: PageHandle = { title: "Reply to feedback" };

export const loader = guardedLoader(admin, async (visit) =>
  found(await findFeedback(visit.services.db, idParam(visit, "id"))),
);

export const action = guardedAction(
  admin,
  byIntent({
    reply: (post) =>
      submit(post, replyToFeedback, () =>
        redirectWithNotice(post, INBOX_PATH, "Your reply was sent."),
      ),
    "mark-read": (post) =>
      press(post, markFeedbackRead, () => redirectWithNotice(post, INBOX_PATH, "Marked as read.")),
  }),
);

export default function ReplyToFeedback(): ReactElement {
  return <ReplyPage feedback={useLoaderData<typeof loader>()} />;
}
