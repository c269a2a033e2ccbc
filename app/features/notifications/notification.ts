export type PostSubtype = "like" | "comment" | "reply" | "mention" | "share";

export type BookingSubtype =
  | "user_booked"
  | "requested"
  | "confirmed"
  | "declined"
  | "expired"
  | "moved"
  | "cancelled"
  | "user_cancelled"
  | "reminder"
  | "completed"
  | "no_show"
  | "review"
  | "review_reply";

export type NetworkType =
  "follow" | "friend_request" | "mutual_friend" | "connection_accepted" | "connection_rejected";

export type NotificationType =
  NetworkType | "post_interaction" | "booking" | "status_update" | "urgent" | "direct_message";

/** As pages and socket events carry it. */
export interface Notification {
  id: number;
  type: NotificationType;
  subtype: PostSubtype | BookingSubtype | null;
  title: string;
  message: string;
  /** A quotation or a detail. It may be empty. */
  content: string;
  is_read: boolean;
  /** ISO 8601. */
  created_at: string;
  post_id: number | null;
  targetUrl: string;
  /** The latest member behind it. */
  actor: { id: number; name: string; avatarId: string | null } | null;
}

export interface NotificationList {
  notifications: Notification[];
  unread_count: number;
  /** Asks for the following page as `before`. */
  next_cursor: string | null;
}
