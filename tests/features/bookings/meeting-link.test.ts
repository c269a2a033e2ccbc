import { expect, onTestFinished, test } from "vitest";
import { MINUTE, SECOND } from "~/common/time";
import { consentAddress } from "~/features/mentoring/calendars/google-access.server";
import { linkGoogleCalendar } from "~/features/mentoring/calendars/link-calendar.server";
import { saveMeetingPreference } from "~/features/mentoring/calendars/live-settings.server";
import { invitationIn, openBookings } from "../../support/bookings";
import { allowLoopback } from "../../support/double";
import { GOOGLE_KEYS } from "../../support/google";
import { startGoogleCalendar } from "../../support/google-calendar";

async function withMeet() {
  const google = await startGoogleCalendar();
  onTestFinished(google.close);
  const overrides = { allowAddress: allowLoopback, origins: google.origins };
  const scene = await openBookings({}, { ...GOOGLE_KEYS, LOG_LEVEL: "silent" }, overrides);

  const { searchParams } = await google.consent(consentAddress(scene.services, "state"));
  await scene.act(scene.mentor, linkGoogleCalendar, { code: searchParams.get("code") as string });
  await scene.act(scene.mentor, saveMeetingPreference, { kind: "google" });
  await scene.runJobs();

  const linksSent = async () =>
    (await scene.mail(scene.seeker.email)).map((mail) => invitationIn(mail)?.location);
  return { ...scene, google, linksSent };
}

test("the invitation carries the mentor's own link", async () => {
  const scene = await openBookings();
  await scene.act(scene.mentor, saveMeetingPreference, {
    kind: "own",
    ownLink: "https://zoom.us/j/123",
  });
  await scene.book();
  expect(invitationIn((await scene.mail(scene.seeker.email))[0])?.location).toBe(
    "https://zoom.us/j/123",
  );
});

test("the invitation waits for a Meet that Google is still making", async () => {
  const { google, linksSent, ...scene } = await withMeet();
  google.failure = "meet-pending";
  await scene.book();
  expect(await linksSent()).toEqual([]);

  google.failure = undefined;
  for (const wait of [10 * SECOND, 2 * SECOND]) await scene.passTo(scene.clock.now + wait);
  expect(await linksSent()).toEqual([expect.stringContaining("meet.google.com")]);
});

test("when Google keeps failing a Jitsi room stands, and the event is made later", async () => {
  const { google, linksSent, ...scene } = await withMeet();
  google.failure = "rate-limit";
  const id = await scene.book();
  for (const wait of [0, MINUTE, 2 * SECOND]) await scene.passTo(scene.clock.now + wait);
  const [link] = await linksSent();
  expect(link).toContain("meet.jit.si");

  google.failure = undefined;
  await scene.passTo(scene.clock.now + MINUTE);
  expect(google.events.size).toBe(1);
  expect((await scene.booking(id)).meetingUrl).toBe(link);
});
