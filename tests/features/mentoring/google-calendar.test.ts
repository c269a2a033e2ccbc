import { expect, onTestFinished, test } from "vitest";
import { HOUR, MINUTE } from "~/common/time";
import { cancelSession } from "~/features/bookings/cancel-session.server";
import { moveSession } from "~/features/bookings/move-session.server";
import { consentAddress } from "~/features/mentoring/calendars/google-access.server";
import {
  linkGoogleCalendar,
  unlinkCalendar,
} from "~/features/mentoring/calendars/link-calendar.server";
import {
  calendarsOf,
  saveMeetingPreference,
} from "~/features/mentoring/calendars/live-settings.server";
import { deleteGoogleEvent, meetingFor, putGoogleEvent } from "~/features/mentoring/index.server";
import { TEN } from "../../support/bookings";
import { allowLoopback } from "../../support/double";
import { GOOGLE_KEYS } from "../../support/google";
import { startGoogleCalendar } from "../../support/google-calendar";
import { startSite } from "../../support/site";
import { openMentor } from "./scene";

const EVENT = {
  key: "a-booking",
  title: "Session",
  description: "",
  start: TEN,
  end: TEN + HOUR,
  withMeet: true,
};

async function connected() {
  const google = await startGoogleCalendar();
  onTestFinished(google.close);
  google.busy.push({ start: "2027-03-03T10:00:00+05:30", end: "2027-03-03T17:00:00+05:30" });

  const product = await openMentor({}, GOOGLE_KEYS, {
    allowAddress: allowLoopback,
    origins: google.origins,
  });
  async function connect() {
    const code = (await google.consent(consentAddress(product.services, "state"))).searchParams.get(
      "code",
    ) as string;
    await product.act(product.mentor, linkGoogleCalendar, { code });
    await product.runJobs();
  }
  await connect();

  return {
    ...product,
    google,
    connect,
    nextSync: () => product.passTo(product.clock.now + 15 * MINUTE),
    linked: () => calendarsOf(product.db, { memberId: product.mentor.id }),
  };
}

test("busy times block slots, with tokens that are encrypted and renewed", async () => {
  const { google, db, freeTimes, nextSync } = await connected();
  expect(await freeTimes("2027-03-03")).toEqual(["09:00", "17:00"]);

  const stored = JSON.stringify(await db.selectFrom("linked_calendars").selectAll().execute());
  for (const token of [google.accessToken, google.refreshToken])
    expect(stored).not.toContain(token);

  Object.assign(google, { accessToken: "renewed", busy: [] });
  await nextSync();
  expect(await freeTimes("2027-03-03")).toContain("12:00");
});

test.each(["rate-limit", "calendar-error"] as const)(
  "a %s keeps the last good copy",
  async (failure) => {
    const { google, freeTimes, nextSync, linked, page } = await connected();
    Object.assign(google, { failure, busy: [] });
    await nextSync();

    expect(await linked()).toMatchObject([
      { problem: expect.stringContaining("Google"), revoked: 0 },
    ]);
    expect(await freeTimes("2027-03-03")).toEqual(["09:00", "17:00"]);
    expect((await page()).hasCalendarProblem).toBe(true);
  },
);

test("when Google ends the connection the mentor is asked to reconnect, and can", async () => {
  const { google, services, mentor, db, linked, connect } = await connected();
  Object.assign(google, { accessToken: "new", refreshToken: "new" });

  expect(await putGoogleEvent(services, mentor.id, EVENT)).toBeNull();
  expect(await linked()).toMatchObject([{ revoked: 1 }]);
  expect(await db.selectFrom("notifications").select("member_id").execute()).toEqual([
    { member_id: mentor.id },
  ]);

  await connect();
  expect(await linked()).toMatchObject([{ revoked: 0, problem: null }]);
});

test("a booking gets a Meet, and its event moves and goes with it without blocking it", async () => {
  const { google, act, mentor, seeker, book, booking, runJobs, nextSync, starts } =
    await connected();
  await act(mentor, saveMeetingPreference, { kind: "google" });
  const bookingId = await book();
  await nextSync();
  const { meetingUrl } = await booking(bookingId);
  expect(meetingUrl).toMatch(/^https:\/\/meet\.google\.com\//);

  await nextSync();
  await act(seeker, moveSession, { bookingId, start: TEN + 15 * MINUTE });
  await runJobs();
  expect([...google.events.values()]).toMatchObject([
    { hangoutLink: meetingUrl, start: { dateTime: "2027-03-02T04:45:00.000Z" } },
  ]);

  await nextSync();
  await act(mentor, cancelSession, { bookingId, reason: "Unwell" });
  await runJobs();
  expect([...google.events.values()]).toMatchObject([{ status: "cancelled" }]);
  expect(await starts()).toContain(TEN);
});

test("event calls are safe to repeat, and throw on what is worth retrying", async () => {
  const { google, services, mentor, seeker } = await connected();
  expect(await putGoogleEvent(services, seeker.id, EVENT)).toBeNull();

  google.failure = "meet-pending";
  await expect(putGoogleEvent(services, mentor.id, EVENT)).rejects.toThrow("still making");
  google.failure = "rate-limit";
  await expect(deleteGoogleEvent(services, mentor.id, EVENT.key)).rejects.toThrow("403");

  google.failure = undefined;
  expect(await putGoogleEvent(services, mentor.id, EVENT)).toEqual({
    meetLink: expect.stringContaining("meet.google.com"),
  });
  for (const key of [EVENT.key, EVENT.key, "never-made"])
    await deleteGoogleEvent(services, mentor.id, key);
  expect([...google.events.values()]).toMatchObject([{ status: "cancelled" }]);
});

test("the meeting link is the mentor's own, a Meet while connected, or a fresh Jitsi room", async () => {
  const { act, attempt, mentor, db, services, linked } = await connected();
  const meeting = () =>
    meetingFor(db, { ...services.config, JITSI_URL: "https://meet.example.com/" }, mentor.id);

  await act(mentor, saveMeetingPreference, { kind: "own", ownLink: " zoom.us/j/123?pwd=Ab " });
  expect(await meeting()).toEqual({ link: "https://zoom.us/j/123?pwd=Ab", wantsMeet: false });
  for (const ownLink of ["", "javascript:alert(1)", "http://zoom.us/j/1"]) {
    expect(await attempt(mentor, saveMeetingPreference, { kind: "own", ownLink })).toMatchObject({
      field: "ownLink",
    });
  }

  await act(mentor, saveMeetingPreference, { kind: "google" });
  await act(mentor, unlinkCalendar, { calendarId: (await linked())[0].id });
  expect(await meeting()).toEqual({
    link: expect.stringMatching(/^https:\/\/meet\.example\.com\/session-[0-9a-f]{32}$/),
    wantsMeet: false,
  });
  expect(await meeting()).not.toEqual(await meeting());
  expect(await attempt(mentor, saveMeetingPreference, { kind: "google" })).toMatchObject({
    field: "kind",
  });
});

test("connecting needs the state that this browser left with, consent, and both permissions", async () => {
  const google = await startGoogleCalendar();
  const site = await startSite({ settings: GOOGLE_KEYS, doubles: google.origins });
  onTestFinished(async () => void (await Promise.all([site.close(), google.close()])));
  const [meera, other] = [
    await site.client(await site.member("Meera")),
    await site.client(await site.member("Other")),
  ];

  const leave = async () =>
    google.consent((await meera.post("/auth/google/calendar")).headers.get("location") as string);
  const comeBack = async (url: URL, client = meera) =>
    client.text((await client.get(url.href)).headers.get("location") as string);
  const calendars = () => site.db.selectFrom("linked_calendars").select("kind").execute();

  expect(await comeBack(await leave(), other)).toContain("began elsewhere");
  const stale = await leave();
  await leave();
  expect(await comeBack(stale)).toContain("began elsewhere");

  google.failure = "denied";
  expect(await comeBack(await leave())).toContain("access was not given");
  google.failure = "one-scope";
  expect(await comeBack(await leave())).toContain("Both calendar permissions are needed");
  expect(await calendars()).toEqual([]);

  google.failure = undefined;
  expect(await comeBack(await leave())).toContain("Google Calendar is connected.");
  expect(await calendars()).toEqual([{ kind: "google" }]);
});
