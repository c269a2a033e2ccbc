import type { Socket } from "socket.io-client";
import type { Message } from "../events";
import { listen } from "./listen";
import type { Courier, Thread } from "./thread";

/**
 * Keeps a thread current for as long as one connection lasts. It begins by asking again for every
 * page that the tab shows, which brings whatever was sent, marked or unsent while it was away.
 */
export function followThread(socket: Socket, thread: Thread, courier: Courier): () => void {
  const other_user_id = thread.otherId;
  const oldestShown = thread.state().messages[0]?.position ?? 1;
  const ask = (before?: number): void =>
    void socket.emit("get_direct_message_history", { other_user_id, before });

  function take(message: Message): void {
    if ([message.sender_id, message.receiver_id].includes(other_user_id)) thread.take(message);
  }

  function marking(name: Parameters<Thread["mark"]>[0]) {
    return (mark: { other_user_id: number; position: number }): void => {
      if (mark.other_user_id === other_user_id) thread.mark(name, mark.position);
    };
  }

  const stop = listen(socket, {
    receive_direct_message: take,
    message_sent_confirmation: take,
    message_unsent(message) {
      // One from further back than the tab has loaded would show with a gap after it.
      if (message.position >= (thread.state().messages[0]?.position ?? 1)) take(message);
    },
    message_status_update: marking("delivered"),
    message_read_receipts: marking("read"),
    messages_marked_read: marking("readHere"),
    conversation_changed: (change) => change.other_user_id === other_user_id && ask(),
    direct_message_history(history) {
      if (history.other_user_id !== other_user_id) return;
      thread.take(history);

      const reached = history.messages[0]?.position ?? 1;
      if (reached > oldestShown) ask(reached);
    },
    message_error({ event, code, error }) {
      if (event === "get_direct_message_history" && code === "not-found") thread.close(error);
    },
  });

  ask();
  thread.resume(courier);
  return stop;
}
