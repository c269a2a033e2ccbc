import type { Socket } from "socket.io-client";
import { MINUTE, SECOND } from "~/common/time";
import type { FormReply } from "~/ui/form/use-operation-form";
import type { Message, History } from "../events";
import { threadDataPath } from "../paths";
import { listen } from "./listen";
import type { Courier } from "./thread";
import type { Draft, Failure } from "./thread-state";

const SOCKET_PATIENCE = 2 * SECOND;
const FORM_PATIENCE = 15 * SECOND;
const PHOTO_PATIENCE = 5 * MINUTE;

export interface Routes {
  /** The socket, if it is connected at this moment. */
  socket(): Socket | null;
  post(form: FormData, signal: AbortSignal): Promise<Response>;
}

/** Sends by the socket, and by the form's action when that is down or silent. */
export function createCourier(otherId: number, routes: Routes): Courier {
  return async (draft, onSlow) => {
    const slow = draft.photo ? undefined : setTimeout(onSlow, SOCKET_PATIENCE);
    const bySocket = (): ReturnType<typeof sendBySocket> | null => {
      const socket = draft.photo ? null : routes.socket();
      return socket && sendBySocket(socket, otherId, draft);
    };

    let outcome = (await bySocket()) ?? (await sendByForm(routes, draft));
    // The socket may have come back while the form was waiting.
    if ("error" in outcome && outcome.unanswered) outcome = (await bySocket()) ?? outcome;

    clearTimeout(slow);
    return outcome;
  };
}

/** Null when no answer came. The message may be stored even so: `temp_id` makes that harmless. */
function sendBySocket(
  socket: Socket,
  receiver_id: number,
  { temp_id, content, post }: Draft,
): Promise<Message | Failure | null> {
  return new Promise((resolve) => {
    function finish(outcome: Message | Failure | null): void {
      clearTimeout(timer);
      stop();
      resolve(outcome);
    }

    const timer = setTimeout(() => finish(null), SOCKET_PATIENCE);
    const stop = listen(socket, {
      message_sent_confirmation: (message) => message.temp_id === temp_id && finish(message),
      message_send_failed: (failed) =>
        failed.temp_id === temp_id && finish({ error: failed.error, unanswered: false }),
      disconnect: () => finish(null),
    });

    const message_type = post ? "post" : "text";
    socket.emit("send_direct_message", {
      receiver_id,
      content,
      message_type,
      temp_id,
      post_id: post?.id,
    });
  });
}

async function sendByForm(routes: Routes, draft: Draft): Promise<History | Failure> {
  const form = new FormData();
  form.set("intent", "send");
  form.set("temp_id", draft.temp_id);
  form.set("content", draft.content);
  if (draft.post) form.set("post_id", String(draft.post.id));
  if (draft.photo) form.set("photo", draft.photo);

  try {
    const patience = AbortSignal.timeout(draft.photo ? PHOTO_PATIENCE : FORM_PATIENCE);
    return await readAnswer(await routes.post(form, patience));
  } catch {
    return { error: "Connection error occurred", unanswered: true };
  }
}

async function readAnswer(response: Response): Promise<History | Failure> {
  const refused = (error: string): Failure => ({ error, unanswered: false });

  if (response.headers.has("X-Remix-Redirect")) return refused("Please log in again to continue.");
  // Above 500 it is a proxy that answers, while the site restarts.
  if (response.status >= 500)
    return { error: "Message error occurred", unanswered: response.status > 500 };
  if (!response.headers.get("Content-Type")?.includes("json")) {
    return refused(response.status === 413 ? "That photo is too large" : await response.text());
  }

  const answer: History | FormReply = await response.json();
  if ("messages" in answer) return answer;
  return refused(Object.values(answer.result.error ?? {})[0]?.[0] ?? "Message error occurred");
}

export function postToThread(
  otherId: number,
  csrf: string,
  form: FormData,
  signal?: AbortSignal,
): Promise<Response> {
  form.set("csrf", csrf);
  return fetch(threadDataPath(otherId), { method: "POST", body: form, signal });
}
