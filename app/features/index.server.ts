import type { Feature } from "~/platform/feature.server";
import { accounts } from "./accounts/index.server";
import { notifications } from "./notifications/index.server";

export const FEATURES: Feature[] = [
  // Reactions to one occurrence run in this order.
  accounts,
  notifications,
];
