import type { AccountTables } from "./accounts";
import type { NetworkTables } from "./network";
import type { PlatformTables } from "./platform";
import type { ProfileTables } from "./profiles";
import type { VisibilityTables } from "./visibility";

// prettier-ignore
export type Tables = (
  & AccountTables
  & NetworkTables
  & PlatformTables
  & ProfileTables
  & VisibilityTables
);
