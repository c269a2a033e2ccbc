import type { NotificationType, PostSubtype } from "./notification";

export const CHANNELS = ["in_app", "email", "push"] as const;
export type Channel = (typeof CHANNELS)[number];

interface TopicRules {
  label: string;
  /** Whether each channel is on until the member chooses. A missing channel is not offered. */
  defaults: Partial<Record<Channel, boolean>>;
}

const EVERYWHERE = { in_app: true, email: true, push: true };

/** What a member can switch on and off. */
export const TOPICS = {
  likes: { label: "Likes", defaults: { in_app: true, email: false, push: true } },
  comments: { label: "Comments and replies", defaults: EVERYWHERE },
  mentions: { label: "Mentions", defaults: EVERYWHERE },
  shares: { label: "Reshares", defaults: { in_app: true, email: false, push: true } },
  followers: { label: "New followers", defaults: { in_app: true, email: false, push: true } },
  connections: { label: "Connections", defaults: EVERYWHERE },
  messages: { label: "Direct messages", defaults: { email: true, push: true } },
  bookings: { label: "Bookings", defaults: { in_app: true, push: true } },
  updates: { label: "Other updates", defaults: EVERYWHERE },
} satisfies Record<string, TopicRules>;

export type Topic = keyof typeof TOPICS;
export const TOPIC_NAMES = Object.keys(TOPICS) as [Topic, ...Topic[]];

export const DIGEST_PACES = ["hourly", "daily", "weekly", "never"] as const;
export type DigestPace = (typeof DIGEST_PACES)[number];
export const DEFAULT_PACE: DigestPace = "daily";

export function isOffered(topic: Topic, channel: Channel): boolean {
  return channel in TOPICS[topic].defaults;
}

const TOPIC_OF: Record<
  Exclude<NotificationType, "post_interaction" | "urgent"> | PostSubtype,
  Topic
> = {
  like: "likes",
  comment: "comments",
  reply: "comments",
  mention: "mentions",
  share: "shares",
  follow: "followers",
  friend_request: "connections",
  mutual_friend: "connections",
  connection_accepted: "connections",
  connection_rejected: "connections",
  direct_message: "messages",
  booking: "bookings",
  status_update: "updates",
};

/** Null for urgent notifications, which cannot be switched off. */
export function topicOf(type: NotificationType, subtype: string | null): Topic | null {
  if (type === "urgent") return null;
  return TOPIC_OF[type === "post_interaction" ? (subtype as PostSubtype) : type];
}

/** `saved` is the member's own choice, or null where they have made none. */
export function isChannelOn(topic: Topic | null, channel: Channel, saved: number | null): boolean {
  if (topic === null) return true;
  const { defaults }: TopicRules = TOPICS[topic];
  return isOffered(topic, channel) && Boolean(saved ?? defaults[channel]);
}
