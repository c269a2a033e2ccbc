import type { AccountTables } from "./accounts";
import type { BookingTables } from "./bookings";
import type { FeedbackTables } from "./feedback";
import type { MentoringTables } from "./mentoring";
import type { MessageTables } from "./messages";
import type { ModerationTables } from "./moderation";
import type { NetworkTables } from "./network";
import type { NewsTables } from "./news";
import type { NotificationTables } from "./notifications";
import type { PlatformTables } from "./platform";
import type { PostTables } from "./posts";
import type { ProfileTables } from "./profiles";
import type { ResourceTables } from "./resources";
import type { SearchTables } from "./search";
import type { VideoTables } from "./videos";
import type { VisibilityTables } from "./visibility";

// prettier-ignore
export type Tables = (
  & AccountTables
  & BookingTables
  & FeedbackTables
  & MentoringTables
  & MessageTables
  & ModerationTables
  & NetworkTables
  & NewsTables
  & NotificationTables
  & PlatformTables
  & PostTables
  & ProfileTables
  & ResourceTables
  & SearchTables
  & VideoTables
  & VisibilityTables
);
