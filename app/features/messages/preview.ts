import type { Message } from "./events";

const LABELS = { text: "", photo: "Photo", post: "Shared a post", unsent: "Message unsent" };

/** Words that stand for a message in a list, a notification or a report. */
export function previewOf(message: Pick<Message, "message_type" | "content">): string {
  return [LABELS[message.message_type], message.content].filter(Boolean).join(": ");
}
