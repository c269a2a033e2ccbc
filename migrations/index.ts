import type { Migration } from "~db/migrate";
import * as platform from "./001-platform";
import * as accounts from "./002-accounts";
import * as visibility from "./003-visibility";
import * as profiles from "./004-profiles";
import * as network from "./005-network";
import * as notifications from "./006-notifications";
import * as moderation from "./007-moderation";
import * as videos from "./008-videos";
import * as posts from "./009-posts";
import * as messages from "./010-messages";
import * as mentoring from "./011-mentoring";
import * as bookings from "./012-bookings";
import * as search from "./013-search";
import * as news from "./014-news";
import * as resources from "./015-resources";
import * as feedback from "./016-feedback";

/** In order. A released migration never changes: add the next number instead. */
export const MIGRATIONS: Record<string, Migration> = {
  "001-platform": platform,
  "002-accounts": accounts,
  "003-visibility": visibility,
  "004-profiles": profiles,
  "005-network": network,
  "006-notifications": notifications,
  "007-moderation": moderation,
  "008-videos": videos,
  "009-posts": posts,
  "010-messages": messages,
  "011-mentoring": mentoring,
  "012-bookings": bookings,
  "013-search": search,
  "014-news": news,
  "015-resources": resources,
  "016-feedback": feedback,
};
