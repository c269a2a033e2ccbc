import { readCalendarFeed } from "~/features/bookings/calendar/feed.server";
import { calendarResponse } from "~/http/calendar-response.server";
import { found, publicLoader } from "~/http/loader.server";

export const loader = publicLoader(async ({ services, params }) =>
  calendarResponse(found(await readCalendarFeed(services, params.token ?? "")), "sessions.ics"),
);
