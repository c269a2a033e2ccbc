import type { RateLimit } from "~/platform/rate-limits.server";

export const SENDING: RateLimit = { name: "messages", most: 120, seconds: 60 };
export const REQUESTING: RateLimit = { name: "message requests", most: 20, seconds: 24 * 60 * 60 };
export const TYPING: RateLimit = { name: "typing signals", most: 120, seconds: 60 };

// Tabs do these by themselves, so they must not use up the allowance for what a member does.
export const READING: RateLimit = { name: "message look-ups", most: 600, seconds: 60 };
export const MARKING: RateLimit = { name: "message receipts", most: 600, seconds: 60 };
