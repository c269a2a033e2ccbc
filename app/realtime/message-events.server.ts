import { getConversations } from "~/features/messages/conversations.server";
import { getHistory } from "~/features/messages/history.server";
import { markRead } from "~/features/messages/mark-read.server";
import { sendMessage } from "~/features/messages/send-message.server";
import { signalTyping } from "~/features/messages/signal-typing.server";
import { getUnreadCount } from "~/features/messages/unread.server";
import { unsendMessage } from "~/features/messages/unsend-message.server";
import type { Refusal } from "~/platform/refusal.server";
import { socketEvent, type Reply, type SocketEvent } from "./socket-event.server";

function messageError(event: string): (reply: Reply, refusal: Refusal) => void {
  return (reply, { message, refused }) =>
    reply("message_error", { event, error: message, code: refused });
}

function sendFailed(reply: Reply, { message, refused }: Refusal, payload: unknown): void {
  const { temp_id } = Object(payload);
  const echoed = typeof temp_id === "string" ? temp_id.slice(0, 64) : null;
  reply("message_send_failed", { temp_id: echoed, error: message, code: refused });
}

/** Events that change something have no `done`: their operations tell all of a member's tabs. */
export const MESSAGE_EVENTS: Record<string, SocketEvent> = {
  send_direct_message: socketEvent(sendMessage, { refused: sendFailed }),
  unsend_direct_message: socketEvent(unsendMessage, {
    refused: messageError("unsend_direct_message"),
  }),
  mark_messages_read: socketEvent(markRead, { refused: messageError("mark_messages_read") }),
  user_typing: socketEvent(signalTyping, { refused: messageError("user_typing") }),

  get_user_conversations: socketEvent(getConversations, {
    done: (reply, list) => reply("user_conversations", list),
    refused: messageError("get_user_conversations"),
  }),
  get_direct_message_history: socketEvent(getHistory, {
    done: (reply, history) => reply("direct_message_history", history),
    refused: messageError("get_direct_message_history"),
  }),
  get_unread_message_count: socketEvent(getUnreadCount, {
    done: (reply, unread_count) => reply("unread_message_count", { unread_count }),
    refused: messageError("get_unread_message_count"),
  }),
};
