import type { IconName } from "~/ui/icon-names";

export interface Destination {
  href: string;
  label: string;
  icon: IconName;
  /** The paths on which it counts as the current place. */
  current: RegExp;
}

const HOME: Destination = {
  href: "/dashboard/posts",
  label: "Home",
  icon: "house",
  current: /^\/dashboard(\/(posts|saved|hashtags).*|\/?)$/,
};
const CONNECT: Destination = {
  href: "/dashboard/connect",
  label: "Connect",
  icon: "users",
  current: /^\/dashboard\/connect/,
};
const CREATE: Destination = {
  href: "/dashboard/create",
  label: "Create",
  icon: "square-plus",
  current: /^\/dashboard\/(create|preview|drafts)/,
};
const PROFILE: Destination = {
  href: "/dashboard/profile",
  label: "Profile",
  icon: "user",
  current: /^\/dashboard\/profile\/?$/,
};
const LIVE_SESSION: Destination = {
  href: "/dashboard/live-session",
  label: "Live Session",
  icon: "video",
  current: /^\/dashboard\/(live-session|seek-guidance|provide-guidance|book-session|about)/,
};

export const TOP_BAR = [HOME, CONNECT, LIVE_SESSION];
export const BOTTOM_BAR = [HOME, CONNECT, CREATE, LIVE_SESSION, PROFILE];

export interface SectionLink {
  href: string;
  label: string;
}

export const SETTINGS_PAGES: SectionLink[] = [
  // In the order shown.
  { href: "/dashboard/profile/account", label: "Account" },
  { href: "/dashboard/profile/notifications", label: "Notifications" },
  { href: "/dashboard/profile/privacy", label: "Privacy" },
  { href: "/dashboard/profile/messages", label: "Messages" },
  { href: "/dashboard/profile/live", label: "Live sessions" },
];

export const ADMIN_PAGES: SectionLink[] = [
  // In the order shown.
  { href: "/dashboard/admin", label: "Overview" },
  { href: "/dashboard/admin/no-shows", label: "No-shows" },
  { href: "/dashboard/admin/reports", label: "Reports" },
  { href: "/dashboard/admin/feedback", label: "Feedback" },
  { href: "/dashboard/admin/resources", label: "Guides" },
  { href: "/dashboard/admin/news-feeds", label: "News feeds" },
];
