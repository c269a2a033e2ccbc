export const FILTERS = ["all", "unread", "posts", "connections", "bookings"] as const;
export type Filter = (typeof FILTERS)[number];

export const FILTER_LABELS: Record<Filter, string> = {
  all: "All",
  unread: "Unread",
  posts: "Post Activity",
  connections: "Connections",
  bookings: "Bookings",
};
