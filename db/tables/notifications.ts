import type { Generated } from "kysely";

export interface NotificationTables {
  notifications: {
    id: Generated<number>;
    member_id: number;
    type: string;
    /** Empty for types that have none. */
    subtype: string;
    /** What it is about, such as `post:12`. A member has one row for each subject and subtype. */
    subject: string;
    actor_id: number | null;
    second_actor_id: number | null;
    /** The number of members in a group, or of missed messages. */
    tally: Generated<number>;
    /** The first cause of a group that the member has not seen. */
    unread_from: number | null;
    /** Null where the sentence is built from the actors' current names. */
    message: string | null;
    content: string;
    target_url: string;
    in_app: number;
    is_read: Generated<number>;
    awaits_mail: number;
    /** For a group, when its latest cause happened. */
    created_at: number;
  };
  /** The likes, comments and so on behind a grouped notification. */
  notification_causes: {
    id: Generated<number>;
    notification_id: number;
    actor_id: number;
    /** 0 where the cause is not a comment. */
    comment_id: number;
    content: string;
    created_at: number;
  };
  /** Choices that the member has saved. Anything else follows the defaults. */
  notification_preferences: {
    member_id: number;
    topic: string;
    channel: "in_app" | "email" | "push";
    enabled: number;
  };
  digest_settings: {
    member_id: number;
    pace: "hourly" | "daily" | "weekly" | "never";
    last_sent_at: number | null;
  };
  push_subscriptions: {
    id: Generated<number>;
    session_id: number;
    endpoint: string;
    p256dh: string;
    auth: string;
    created_at: number;
  };
}
