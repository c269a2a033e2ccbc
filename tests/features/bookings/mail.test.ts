import { describe, expect, onTestFinished, test } from "vitest";
import { DAY, HOUR, MINUTE } from "~/common/time";
import { approveRequest } from "~/features/bookings/answer-request.server";
import {
  readCalendarFeed,
  removeCalendarFeed,
  replaceCalendarFeed,
} from "~/features/bookings/calendar/feed.server";
import { cancelSession } from "~/features/bookings/cancel-session.server";
import { calendarFeedUrl } from "~/features/bookings/index.server";
import { moveSession } from "~/features/bookings/move-session.server";
import { eventsIn, invitationIn, MANUAL, march, openBookings, TEN } from "../../support/bookings";
import { startSmtpServer } from "../../support/mail";
import type { MentorDetails } from "../../support/mentors";

async function withSmtp(details?: MentorDetails) {
  const smtp = await startSmtpServer();
  onTestFinished(smtp.close);
  const scene = await openBookings(details, {
    SMTP_URL: smtp.url,
    MAIL_FROM: "sessions@sabo.test",
    LOG_LEVEL: "silent",
  });

  async function inbox({ email }: { email: string }) {
    await scene.runJobs();
    return smtp.to(email);
  }
  const headings = async (reader: { email: string }) =>
    (await inbox(reader)).map(({ subject }) => subject?.split(":")[0]);
  return { ...scene, smtp, inbox, headings };
}

const GUEST = { email: "raj@example.test" };

describe("invitations", () => {
  test("book, move twice, cancel: one UID, SEQUENCE 0 to 3, and the last is a CANCEL", async () => {
    const scene = await withSmtp();
    const { seeker, mentor } = scene;
    const bookingId = await scene.book({ guests: GUEST.email });
    await scene.act(seeker, moveSession, { bookingId, start: march(3, "10:00") });
    await scene.act(mentor, moveSession, { bookingId, start: march(4, "10:00") });
    await scene.act(seeker, cancelSession, { bookingId, reason: "A shoot came up" });
    const { calendarUid: uid, meetingUrl: location } = await scene.booking(bookingId);

    for (const reader of [seeker, mentor, GUEST]) {
      const mails = await scene.inbox(reader);
      const common = {
        uid,
        location,
        organizer: "mailto:sessions@sabo.test",
        attendees: [`mailto:${reader.email}`],
      };
      const request = { ...common, method: "REQUEST", mimeMethod: "REQUEST", status: "CONFIRMED" };

      expect(mails.map(invitationIn)).toMatchObject([
        { ...request, sequence: 0, start: TEN, end: TEN + 30 * MINUTE },
        { ...request, sequence: 1, start: march(3, "10:00") },
        { ...request, sequence: 2, start: march(4, "10:00") },
        { ...common, sequence: 3, method: "CANCEL", mimeMethod: "CANCEL", status: "CANCELLED" },
      ]);
      expect(mails[0].from?.address).toBe("sessions@sabo.test");
      expect(mails[0].text).toContain(location);
      expect(mails[3].text).toContain("Asha Rao wrote: A shoot came up");
      if (reader !== mentor) expect(JSON.stringify(mails)).not.toContain(mentor.email);
    }
  });

  test("stay in order when the mail server fails for a while", async () => {
    const scene = await withSmtp();
    const bookingId = await scene.book();
    scene.smtp.refusing = true;
    await scene.runJobs();

    scene.smtp.refusing = false;
    await scene.act(scene.seeker, cancelSession, { bookingId });
    expect(await scene.headings(scene.mentor)).toEqual([]);

    scene.clock.now += MINUTE;
    expect(await scene.headings(scene.mentor)).toEqual(["Confirmed", "Cancelled"]);
  });

  test("that fail for good do not hold back later ones", async () => {
    const scene = await withSmtp();
    const bookingId = await scene.book();
    scene.smtp.refusing = true;
    for (let attempt = 0; attempt < 12; attempt++) await scene.passTo(scene.clock.now + 2 * HOUR);

    scene.smtp.refusing = false;
    await scene.act(scene.seeker, cancelSession, { bookingId });
    expect(await scene.headings(scene.mentor)).toEqual(["Cancelled"]);
  });

  test("keep members' text as text", async () => {
    const scene = await withSmtp();
    await scene.book({
      topic: `<b>रील</b>; a,b\\ ${"🎬".repeat(40)}\r\nBcc: x@example.test\r\nEND:VEVENT`,
    });
    const [mail] = await scene.inbox(scene.mentor);

    expect(invitationIn(mail)?.summary).toBe(
      `<b>रील</b>; a,b\\ ${"🎬".repeat(40)} Bcc: x@example.test END:VEVENT (Meera Krishnan and Asha Rao)`,
    );
    expect(mail.html).not.toContain("<b>");
    expect(mail.bcc).toBeUndefined();
  });
});

test("2 March 09:00 is 1 March 22:30 in the mail of a seeker in New York", async () => {
  const scene = await withSmtp();
  await scene.book({ start: march(2, "09:00"), timeZone: "America/New_York" });

  expect((await scene.inbox(scene.seeker))[0].text).toContain(
    "Monday, 1 March 2027, 10:30 pm - 11:00 pm, New York time (GMT -05:00)",
  );
  expect((await scene.inbox(scene.mentor))[0].text).toContain(
    "Tuesday, 2 March 2027, 9:00 am - 9:30 am, India Standard Time (GMT +05:30)",
  );
});

test("a request carries the answers, and no invitation or guest mail goes out before approval", async () => {
  const scene = await withSmtp(MANUAL);
  const bookingId = await scene.book({ guests: GUEST.email, answers: { phone: "98765 43210" } });
  expect((await scene.inbox(scene.mentor))[0].text).toContain("Phone: 98765 43210");
  expect(scene.smtp.received.map(invitationIn)).toEqual([undefined, undefined]);

  await scene.act(scene.mentor, approveRequest, { bookingId });
  expect(await scene.headings(scene.seeker)).toEqual(["Request sent", "Confirmed"]);
  expect(await scene.headings(GUEST)).toEqual(["Invitation"]);
});

test.each([
  [true, true, ["Confirmed", "Cancelled"]],
  [true, false, ["Confirmed", "Cancelled"]],
  [false, true, ["Invitation", "Cancelled"]],
  [false, false, ["Cancelled"]],
])(
  "with confirmations %s and invitations %s, the seeker gets %j",
  async (sendEmailConfirmation, sendCalendarInvitation, headings) => {
    const scene = await withSmtp({
      bookingConfirmation: { sendEmailConfirmation, sendCalendarInvitation },
    });
    await scene.act(scene.mentor, cancelSession, { bookingId: await scene.book() });

    expect(await scene.headings(scene.seeker)).toEqual(headings);
    expect(scene.smtp.received.map((mail) => Boolean(invitationIn(mail)))).not.toContain(
      !sendCalendarInvitation,
    );
  },
);

describe("reminders", () => {
  test("go to both parties at each of the mentor's timings, once", async () => {
    const scene = await withSmtp({ bookingConfirmation: { reminderTiming: [48, 1] } });
    await scene.book();
    const counts = [];
    for (const before of [48 * HOUR + 1, 48 * HOUR, DAY, HOUR, MINUTE]) {
      await scene.passTo(TEN - before);
      counts.push((await scene.headings(scene.seeker)).length - 1);
    }

    expect(counts).toEqual([0, 1, 1, 2, 2]);
    expect(await scene.headings(scene.mentor)).toEqual(["Confirmed", "Reminder", "Reminder"]);
    expect(await scene.told(scene.seeker)).toEqual(["reminder"]);
  });

  test("do not go out for a session cancelled 30 hours ahead", async () => {
    const scene = await withSmtp();
    const bookingId = await scene.book();
    await scene.passTo(TEN - 30 * HOUR);
    await scene.act(scene.seeker, cancelSession, { bookingId });
    for (const before of [DAY, 2 * HOUR, -DAY]) await scene.passTo(TEN - before);

    expect(await scene.headings(scene.seeker)).toEqual(["Confirmed", "Cancelled"]);
    expect(await scene.told(scene.seeker)).toEqual([]);
  });

  test("follow a move", async () => {
    const scene = await withSmtp();
    await scene.act(scene.seeker, moveSession, {
      bookingId: await scene.book(),
      start: march(9, "10:00"),
    });
    await scene.passTo(TEN - HOUR);
    expect(await scene.headings(scene.seeker)).toEqual(["Confirmed", "Moved"]);
    await scene.passTo(march(8, "10:00"));
    expect(await scene.headings(scene.seeker)).toEqual(["Confirmed", "Moved", "Reminder"]);
  });

  test("that were missed while the site was down become one, or none after the start", async () => {
    const scene = await withSmtp();
    await scene.book();
    await scene.book({ start: march(2, "12:00") });
    await scene.passTo(march(2, "10:15"));
    expect(await scene.headings(scene.seeker)).toEqual(["Confirmed", "Confirmed", "Reminder"]);
  });
});

test("a private feed holds its member's sessions until its address is replaced or turned off", async () => {
  const scene = await openBookings();
  const { services, seeker } = scene;
  const token = async () => (await calendarFeedUrl(services, seeker.id))?.split("/").at(-2) ?? "";

  await scene.book();
  await scene.book({ start: march(3, "10:00") }, await scene.member("Someone Else"));
  await scene.act(seeker, cancelSession, {
    bookingId: await scene.book({ start: march(4, "10:00") }),
  });
  await scene.configure(MANUAL);
  await scene.book({ start: march(5, "10:00") });

  await scene.act(seeker, replaceCalendarFeed, {});
  const first = await token();
  expect(eventsIn((await readCalendarFeed(services, first)) as string)).toMatchObject([
    { start: TEN, status: "CONFIRMED", attendees: [] },
    { start: march(5, "10:00"), status: "TENTATIVE" },
  ]);

  await scene.act(seeker, replaceCalendarFeed, {});
  const second = await token();
  expect(await readCalendarFeed(services, first)).toBeUndefined();
  expect(await readCalendarFeed(services, second)).toBeDefined();

  await scene.act(seeker, removeCalendarFeed, {});
  expect(await readCalendarFeed(services, second)).toBeUndefined();
});
