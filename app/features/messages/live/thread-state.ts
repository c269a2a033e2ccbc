import type { Message, History, SharedPost } from "../events";

export interface Draft {
  temp_id: string;
  content: string;
  photo?: File;
  post?: SharedPost;
}

/** A message that the server has not confirmed. */
export interface Outgoing extends Draft {
  status: "sending" | "slow" | "failed";
  failure?: Failure;
}

export interface Failure {
  error: string;
  /** True when no answer came, so that trying again may work without anything else changing. */
  unanswered: boolean;
}

/** What one tab knows about one conversation. News may come late or twice: it only moves forward. */
export interface ThreadState extends Pick<History, "writing" | "request"> {
  messages: Message[];
  outbox: Outgoing[];
  /** The last positions that the other member has received and read, and that this one has read. */
  delivered: number;
  read: number;
  readHere: number;
}

export function withMessages(
  state: ThreadState,
  arrivals: Message[],
  otherId: number,
): ThreadState {
  const byPosition = new Map(state.messages.map((message) => [message.position, message]));
  const next = { ...state };

  for (const message of arrivals) {
    const { position, status, temp_id } = message;
    if (byPosition.get(position)?.message_type !== "unsent") byPosition.set(position, message);

    if (message.sender_id === otherId) {
      if (status === "read") next.readHere = Math.max(next.readHere, position);
    } else {
      if (status !== "sent") next[status] = Math.max(next[status], position);
      next.outbox = next.outbox.filter((outgoing) => outgoing.temp_id !== temp_id);
    }
  }

  next.messages = [...byPosition.values()].sort((one, other) => one.position - other.position);
  return next;
}

export function statusAt(state: ThreadState, position: number): Message["status"] {
  if (position <= state.read) return "read";
  return position <= state.delivered ? "delivered" : "sent";
}
