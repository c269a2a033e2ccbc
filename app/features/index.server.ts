import type { Feature } from "~/platform/feature.server";
import { accounts } from "./accounts/index.server";
import { bookings } from "./bookings/index.server";
import { mentoring } from "./mentoring/index.server";
import { news } from "./news/index.server";
import { messages } from "./messages/index.server";
import { notifications } from "./notifications/index.server";
import { posts } from "./posts/index.server";
import { network } from "./network/index.server";
import { profiles } from "./profiles/index.server";
import { search } from "./search/index.server";

export const FEATURES: Feature[] = [
  // Reactions to one occurrence run in this order.
  accounts,
  notifications,
  profiles,
  network,
  posts,
  mentoring,
  messages,
  search,
  news,
  bookings,
];
