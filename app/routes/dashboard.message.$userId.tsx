import { json, redirect } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { PHOTO_LIMITS } from "~/common/media";
import { withQuery } from "~/common/paths";
import { InboxPage } from "~/features/messages/components/inbox-page";
import { readHistory } from "~/features/messages/history.server";
import { loadOpenInbox, type OpenInbox } from "~/features/messages/inbox.server";
import { markRead } from "~/features/messages/mark-read.server";
import { conversationPath, MESSAGES_PATH } from "~/features/messages/paths";
import { answerRequest } from "~/features/messages/requests.server";
import { sendMessage } from "~/features/messages/send-message.server";
import { unsendMessage } from "~/features/messages/unsend-message.server";
import { byIntent, memberAction, type FormPost } from "~/http/action.server";
import { idParam, memberLoader } from "~/http/loader.server";
import { redirectWithNotice, refusalResponse, wantsPage } from "~/http/responses.server";
import { press, submit } from "~/http/submit.server";
import { isRefusal } from "~/platform/refusal.server";
import type { PageHandle } from "~/ui/document-title";

export const handle: PageHandle<OpenInbox> = {
  title: ({ history }) => `Messages with ${history.other_user_name}`,
};

export const loader = memberLoader(async (visit) => {
  const inbox = await loadOpenInbox(visit, idParam(visit, "userId"), wantsPage(visit));
  if (isRefusal(inbox)) throw refusalResponse(visit, inbox);
  return inbox;
});

const otherId = (post: FormPost): number => idParam(post, "userId");

/** Script posts when its socket is down, so it is given what it may have missed as well. */
async function afterSending(post: FormPost): Promise<Response> {
  if (wantsPage(post)) return redirect(conversationPath(otherId(post)));

  const pair = { memberId: post.viewer.id, otherId: otherId(post) };
  const history = await readHistory(post.services, pair);
  return isRefusal(history) ? refusalResponse(post, history) : json(history);
}

function afterAnswering(post: FormPost, answer: "accept" | "decline"): Promise<Response> {
  return answer === "accept"
    ? redirectWithNotice(post, conversationPath(otherId(post)), "Request accepted.")
    : redirectWithNotice(post, withQuery(MESSAGES_PATH, { tab: "requests" }), "Request declined.");
}

export const action = memberAction(
  byIntent({
    send: (post) =>
      submit(post, sendMessage, () => afterSending(post), { receiver_id: otherId(post) }),
    read: (post) => submit(post, markRead, () => json(null), { other_user_id: otherId(post) }),
    answer: (post) =>
      press(post, answerRequest, (answer) => afterAnswering(post, answer), {
        other_user_id: otherId(post),
      }),
    unsend: (post) =>
      press(post, unsendMessage, ({ receiver_id }) =>
        redirectWithNotice(post, conversationPath(receiver_id), "Message unsent."),
      ),
  }),
  { photo: { mostFiles: 1, mostBytes: PHOTO_LIMITS.bytes } },
);

export default function Conversation(): ReactElement {
  return <InboxPage inbox={useLoaderData<typeof loader>()} />;
}
