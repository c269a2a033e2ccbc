import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { FeedbackPage } from "~/features/feedback/components/feedback-page";
import { ownFeedback, sendFeedback } from "~/features/feedback/index.server";
import { FEEDBACK_PATH } from "~/features/feedback/paths";
import { memberAction } from "~/http/action.server";
import { memberLoader } from "~/http/loader.server";
import { redirectWithNotice } from "~/http/responses.server";
import { submit } from "~/http/submit.server";
import { randomToken } from "~/platform/tokens.server";
import type { PageHandle } from "~/ui/document-title";

export const handle: PageHandle = { title: "Feedback" };

export const loader = memberLoader(async ({ services, viewer, url }) => ({
  sent: await ownFeedback(services.db, viewer.id, url),
  submissionKey: randomToken(12),
}));

export const action = memberAction((post) =>
  submit(post, sendFeedback, () =>
    redirectWithNotice(post, FEEDBACK_PATH, "Thank you. Any reply will appear on this page."),
  ),
);

export default function Feedback(): ReactElement {
  return <FeedbackPage {...useLoaderData<typeof loader>()} />;
}
