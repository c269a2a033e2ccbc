export const FILTERS = ["all", "unread", "posts", "connections", "bookings"] as const;
export type Filter = (typeof FILTERS)[number];

export const FILTER_CHIPS: [Filter, string][] = [
  ["all", "All"],
  ["posts", "Post Activity"],
  ["connections", "Connections"],
  ["bookings", "Bookings"],
];
