import { redirect } from "@remix-run/node";
import { removeCalendarFeed, replaceCalendarFeed } from "~/features/bookings/calendar/feed.server";
import { LIVE_SETTINGS_PATH } from "~/features/mentoring/paths";
import { byIntent, memberAction } from "~/http/action.server";
import { memberLoader } from "~/http/loader.server";
import { redirectWithNotice } from "~/http/responses.server";
import { press } from "~/http/submit.server";

export const loader = memberLoader(() => redirect(LIVE_SETTINGS_PATH));

export const action = memberAction(
  byIntent({
    "replace-feed": (post) =>
      press(post, replaceCalendarFeed, () =>
        redirectWithNotice(
          post,
          LIVE_SETTINGS_PATH,
          "Your private address is ready. Any earlier one no longer works.",
        ),
      ),
    "remove-feed": (post) =>
      press(post, removeCalendarFeed, () =>
        redirectWithNotice(post, LIVE_SETTINGS_PATH, "Your private address no longer works."),
      ),
  }),
);
