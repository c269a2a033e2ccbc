import type { Demo } from "./demo.server";
import { seedBookings } from "./bookings.server";
import { seedFeedback } from "./feedback.server";
import { seedMentors } from "./mentors.server";
import { seedMessages } from "./messages.server";
import { seedNetwork } from "./network.server";
import { seedPosts } from "./posts.server";
import { seedProfiles } from "./profiles.server";
import { seedReports } from "./reports.server";
import { seedNotifications } from "./notifications.server";
import { seedResources } from "./resources.server";
import { seedVideo } from "./video.server";

/** In order: each may rely on what the ones before it made. */
export const SEEDERS: ((demo: Demo) => Promise<void>)[] = [
  // Keep one seeder on each line.
  seedProfiles,
  seedNetwork,
  seedPosts,
  seedMentors,
  seedMessages,
  seedReports,
  seedBookings,
  seedResources,
  seedFeedback,
  seedVideo,
  // Last, because the others cause the notifications.
  seedNotifications,
];
