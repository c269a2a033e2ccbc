import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { CalendarFeedCard } from "~/features/bookings/components/calendar-feed-card";
import { calendarFeedUrl } from "~/features/bookings/index.server";
import {
  checkCalendar,
  linkCalendarAddress,
  unlinkCalendar,
} from "~/features/mentoring/calendars/link-calendar.server";
import {
  calendarsOf,
  saveMeetingPreference,
  saveTimeZone,
} from "~/features/mentoring/calendars/live-settings.server";
import { meetingPreference } from "~/features/mentoring/calendars/meeting.server";
import { CalendarsCard } from "~/features/mentoring/components/settings/calendars-card";
import { MeetingCard } from "~/features/mentoring/components/settings/meeting-card";
import { TimeZoneCard } from "~/features/mentoring/components/settings/time-zone-card";
import { LIVE_SETTINGS_PATH } from "~/features/mentoring/paths";
import { TIME_ZONES } from "~/features/mentoring/schema";
import { byIntent, memberAction, type FormPost } from "~/http/action.server";
import { memberLoader } from "~/http/loader.server";
import { redirectWithNotice } from "~/http/responses.server";
import { press, submit } from "~/http/submit.server";
import type { PageHandle } from "~/ui/document-title";
import { PageHeader } from "~/ui/page-header";

export const handle: PageHandle = { title: "Live sessions" };

export const loader = memberLoader(async ({ services, viewer }) => ({
  zones: TIME_ZONES,
  meeting: await meetingPreference(services.db, viewer.id),
  calendars: await calendarsOf(services.db, { memberId: viewer.id }),
  jitsiHost: new URL(services.config.JITSI_URL).host,
  offersGoogle: services.config.GOOGLE_CLIENT_ID !== undefined,
  feedUrl: await calendarFeedUrl(services, viewer.id),
}));

const done = (post: FormPost, message: string) => (): Promise<Response> =>
  redirectWithNotice(post, LIVE_SETTINGS_PATH, message);

export const action = memberAction(
  byIntent({
    "time-zone": (post) => submit(post, saveTimeZone, done(post, "Your time zone is saved.")),
    meeting: (post) =>
      submit(post, saveMeetingPreference, done(post, "New bookings will use this meeting link.")),
    "link-calendar": (post) =>
      submit(post, linkCalendarAddress, done(post, "That calendar now blocks your slots.")),
    "check-calendar": (post) =>
      press(post, checkCalendar, done(post, "That calendar is up to date.")),
    "unlink-calendar": (post) =>
      press(post, unlinkCalendar, done(post, "That calendar is removed.")),
  }),
);

export default function LiveSettings(): ReactElement {
  const data = useLoaderData<typeof loader>();

  return (
    <>
      <PageHeader title="Live sessions" subtitle="Your time zone, meeting link and calendars" />
      <TimeZoneCard zones={data.zones} />
      <MeetingCard {...data} />
      <CalendarsCard {...data} />
      <CalendarFeedCard url={data.feedUrl} />
    </>
  );
}
