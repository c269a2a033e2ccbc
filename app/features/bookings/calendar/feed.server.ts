import { z } from "zod";
import type { Db } from "~db/database";
import { occupiesSlot } from "~db/occupied";
import { DAY } from "~/common/time";
import { defineOperation, signedIn } from "~/platform/operation.server";
import type { Services } from "~/platform/services.server";
import { randomToken } from "~/platform/tokens.server";
import { writeCalendar, type CalendarEntry } from "./write-calendar.server";

const PAST_DAYS = 90;

/** Makes the first address too. */
export const replaceCalendarFeed = defineOperation({
  input: z.object({}),
  access: signedIn,
  run: ({ services, viewer }) =>
    services.transact(async ({ db }) => {
      const token = randomToken();
      await db
        .insertInto("calendar_feeds")
        .values({ member_id: viewer.id, token })
        .onConflict((conflict) => conflict.column("member_id").doUpdateSet({ token }))
        .execute();
    }),
});

export const removeCalendarFeed = defineOperation({
  input: z.object({}),
  access: signedIn,
  run: ({ services, viewer }) =>
    services.transact(async ({ db }) => {
      await db.deleteFrom("calendar_feeds").where("member_id", "=", viewer.id).execute();
    }),
});

export async function calendarFeedUrl(
  { db, config }: Services,
  memberId: number,
): Promise<string | null> {
  const feed = await db
    .selectFrom("calendar_feeds")
    .select("token")
    .where("member_id", "=", memberId)
    .executeTakeFirst();
  return feed ? `${config.APP_URL}/calendar/${feed.token}/sessions.ics` : null;
}

export async function readCalendarFeed(
  { db, config, now }: Services,
  token: string,
): Promise<string | undefined> {
  const owner = await db
    .selectFrom("calendar_feeds")
    .innerJoin("members", "members.id", "member_id")
    .select("member_id")
    .where("token", "=", token)
    .where("suspended_at", "is", null)
    .executeTakeFirst();
  return owner && writeCalendar(config, await calendarEntries(db, owner.member_id, now()));
}

function calendarEntries(db: Db, memberId: number, now: number): Promise<CalendarEntry[]> {
  return db
    .selectFrom("bookings")
    .innerJoin("members as mentor", "mentor.id", "mentor_id")
    .innerJoin("members as seeker", "seeker.id", "seeker_id")
    .select([
      "state",
      "topic",
      "starts_at as startsAt",
      "ends_at as endsAt",
      "meeting_url as meetingUrl",
      "calendar_uid as calendarUid",
      "calendar_sequence as calendarSequence",
      "changed_at as changedAt",
      "mentor.full_name as mentorName",
      "seeker.full_name as seekerName",
    ])
    .where((row) => row.or({ mentor_id: memberId, seeker_id: memberId }))
    .where("starts_at", ">", now - PAST_DAYS * DAY)
    .where("state", "<>", "held")
    .where(occupiesSlot(now))
    .orderBy("starts_at")
    .execute();
}
