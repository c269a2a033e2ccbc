import type { Photo } from "~/common/media";

export interface SharedPost {
  id: number;
  author_name: string;
  author_profile_pic: string | null;
  excerpt: string;
  photo: Photo | null;
}

/** As much of a message as a page shows. Pages carry 50, so every field counts. */
export interface Message {
  id: number;
  temp_id: string;
  /** Counts the conversation's messages from 1, with no gaps. */
  position: number;
  sender_id: number;
  receiver_id: number;
  message_type: "text" | "photo" | "post" | "unsent";
  content: string;
  photo?: Photo;
  /** Absent too when the post is gone, or is not for this reader. */
  post?: SharedPost;
  /** Times are ISO 8601. */
  created_at: string;
  status: "sent" | "delivered" | "read";
}

export interface DirectMessage extends Message {
  is_read: boolean;
  delivered_at: string | null;
  read_at: string | null;
}

export interface Correspondent {
  other_user_id: number;
  other_user_name: string;
  other_user_profile_pic: string | null;
}

export interface Conversation extends Correspondent {
  last_message: Pick<Message, "sender_id" | "message_type" | "content" | "created_at" | "status">;
  unread_count: number;
}

/** Whether the member may write: as much as they like, once as a request, or not for this reason. */
export type Writing = { mode: "free" | "request" } | { mode: "closed"; reason: string };

export interface History<Shape extends Message = Message> extends Correspondent {
  /** Oldest first. */
  messages: Shape[];
  has_more: boolean;
  unread_count: number;
  writing: Writing;
  /** Set while the other member's request has not been accepted. */
  request: "waiting" | "declined" | null;
}

export interface ConversationList {
  folder: "chats" | "requests";
  search: string;
  conversations: Conversation[];
  /** The `before` of the next page. */
  next: string | null;
  request_count: number;
}

interface Problem {
  error: string;
  code: string;
}

/** Covers the conversation's messages up to and including `position`. */
interface Mark {
  other_user_id: number;
  position: number;
}

/** Tells a sender which of their messages moved on. */
interface Receipt extends Mark {
  message_ids: number[];
}

declare module "~/common/socket-events" {
  interface ServerEvents {
    receive_direct_message: DirectMessage;
    message_sent_confirmation: DirectMessage;
    message_send_failed: Problem & { temp_id: string | null };
    message_status_update: Receipt & { status: "delivered"; delivered_at: string };
    message_read_receipts: Receipt & { status: "read"; read_at: string };
    messages_marked_read: Mark & { unread_count: number };
    message_unsent: DirectMessage;
    conversation_changed: { other_user_id: number };
    direct_message_history: History<DirectMessage>;
    user_conversations: ConversationList;
    unread_message_count: { unread_count: number };
    user_typing_indicator: { sender_id: number; is_typing: boolean };
    message_error: Problem & { event: string };
  }
}
