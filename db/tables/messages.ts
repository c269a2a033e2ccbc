import type { Generated } from "kysely";

export interface MessageTables {
  conversations: { id: Generated<number>; low_id: number; high_id: number };
  /** Two rows for each conversation, one from each side. Positions count its messages from 1. */
  conversation_sides: {
    conversation_id: number;
    member_id: number;
    other_id: number;
    folder: "chats" | "requests" | "declined";
    /** Where a message request stands. Connections and booking partners need none. */
    consent: "none" | "asked" | "was-asked" | "given";
    last_position: Generated<number>;
    last_at: number;
    /** The last message from the other member. */
    received_position: Generated<number>;
    delivered_position: Generated<number>;
    read_position: Generated<number>;
    unread_count: Generated<number>;
  };
  messages: {
    id: Generated<number>;
    conversation_id: number;
    position: number;
    sender_id: number;
    /** Chosen by the sender, so that a retry finds the message that it already stored. */
    temp_id: string;
    /** An unsent message keeps its position and loses everything that it said. */
    kind: "text" | "photo" | "post" | "unsent";
    content: string;
    media_id: string | null;
    post_id: number | null;
    created_at: number;
    delivered_at: number | null;
    read_at: number | null;
  };
  message_settings: { member_id: number; requests_from: "anyone" | "followed" | "nobody" };
}
