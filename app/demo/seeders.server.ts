import type { Demo } from "./demo.server";
import { seedFeedback } from "./feedback.server";
import { seedMentors } from "./mentors.server";
import { seedMessages } from "./messages.server";
import { seedNetwork } from "./network.server";
import { seedResources } from "./resources.server";

/** In order: each may rely on what the ones before it made. */
export const SEEDERS: ((demo: Demo) => Promise<void>)[] = [
  // Keep one seeder on each line.
  seedNetwork,
  seedMentors,
  seedMessages,
  seedResources,
  seedFeedback,
];
