import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { MINUTE } from "~/common/time";
import {
  checkCalendar,
  linkCalendarAddress,
  unlinkCalendar,
} from "~/features/mentoring/calendars/link-calendar.server";
import { calendarsOf } from "~/features/mentoring/calendars/live-settings.server";
import { readBusyTimes } from "~/features/mentoring/calendars/read-icalendar";
import { calendarAddressSchema } from "~/features/mentoring/forms/live-settings";
import { allowLoopback, startDouble } from "../../support/double";
import { sample } from "../../support/files";
import { openMentor } from "./scene";

const SAMPLE = readFileSync(sample("commitments.ics"), "utf8");
const MARCH = {
  start: Date.parse("2027-03-01"),
  end: Date.parse("2027-04-01"),
  timeZone: "Asia/Kolkata",
};

const short = (instant: number) => new Date(instant).toISOString().slice(5, 16);
const busyIn = (text: string, reading = MARCH) =>
  readBusyTimes(text, reading).map(({ start, end }) => `${short(start)} ${short(end)}`);
const calendarOf = (...events: string[]) =>
  [
    "BEGIN:VCALENDAR",
    ...events.map((event) => `BEGIN:VEVENT\nUID:one\n${event}\nEND:VEVENT`),
    "END:VCALENDAR",
  ].join("\n");

test.each([
  ["as written", SAMPLE],
  ["with spaces at the ends of lines", SAMPLE.replaceAll("\n", " \r")],
  ["with folded lines", SAMPLE.replaceAll("India Standard Time", "India Standard \r\n Time")],
  ["with CRLF and a byte order mark", `\uFEFF${SAMPLE.replaceAll("\n", "\r\n")}`],
])("recurring, moved, all-day, free and cancelled events are read %s", (_, text) => {
  expect(busyIn(text)).toEqual([
    "03-02T04:30 03-02T11:30",
    "03-03T18:30 03-05T18:30",
    "03-08T12:00 03-08T12:30",
    // New York's clocks have gone forward.
    "03-15T11:00 03-15T11:30",
    "03-23T08:30 03-23T09:00",
    "03-29T11:00 03-29T11:30",
  ]);
});

const HOURLONG = "DTSTART:20270302T100000Z\nDTEND:20270302T110000Z";

test.each([
  [
    "a time with no zone is the owner's",
    ["DTSTART:20270302T100000\nDURATION:PT1H"],
    ["03-02T04:30 03-02T05:30"],
  ],
  [
    "a count ends a series",
    [`${HOURLONG}\nRRULE:FREQ=DAILY;COUNT=2`],
    ["03-02T10:00 03-02T11:00", "03-03T10:00 03-03T11:00"],
  ],
  [
    "an extra date joins a series",
    [`${HOURLONG}\nRDATE:20270309T100000Z`],
    ["03-02T10:00 03-02T11:00", "03-09T10:00 03-09T11:00"],
  ],
  [
    "an extra period has its own length",
    [`${HOURLONG}\nRDATE;VALUE=PERIOD:20270309T100000Z/PT3H`],
    ["03-02T10:00 03-02T11:00", "03-09T10:00 03-09T13:00"],
  ],
  [
    "one cancelled occurrence frees its time",
    [
      `${HOURLONG}\nRRULE:FREQ=DAILY;UNTIL=20270303`,
      `${HOURLONG}\nRECURRENCE-ID:20270302T100000Z\nSTATUS:CANCELLED`,
    ],
    ["03-03T10:00 03-03T11:00"],
  ],
  [
    "a change to all later occurrences moves them",
    [
      `${HOURLONG}\nRRULE:FREQ=DAILY;COUNT=3`,
      "RECURRENCE-ID;RANGE=THISANDFUTURE:20270303T100000Z\nDTSTART:20270303T140000Z\nDURATION:PT30M",
    ],
    ["03-02T10:00 03-02T11:00", "03-03T14:00 03-03T14:30", "03-04T14:00 03-04T14:30"],
  ],
  [
    "a yearly whole day from long ago recurs",
    ["DTSTART;VALUE=DATE:19650310\nRRULE:FREQ=YEARLY"],
    ["03-09T18:30 03-10T18:30"],
  ],
  [
    "an event that began earlier still blocks",
    ["DTSTART:20270220T000000Z\nDTEND:20270303T000000Z"],
    ["02-20T00:00 03-03T00:00"],
  ],
  [
    "a rule for 30 February never falls",
    [`${HOURLONG}\nRRULE:FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30`],
    ["03-02T10:00 03-02T11:00"],
  ],
])("%s", (_, events, expected) => {
  expect(busyIn(calendarOf(...events))).toEqual(expected);
});

test.each([
  ["<html>Log in</html>", /not an iCalendar file/],
  [SAMPLE.slice(0, 500), /damaged/],
  [calendarOf("DTSTART;TZID=Narnia Time:20270302T100000\nDURATION:PT1H"), /Narnia Time/],
  [calendarOf(`${HOURLONG}\nRRULE:FREQ=SECONDLY`), /repeats too often/],
])("an unusable calendar is refused with its cause (%#)", (text, message) => {
  expect(() => busyIn(text)).toThrow(message);
});

test("an address is taken as people paste it", () => {
  const read = (address: string) => calendarAddressSchema.safeParse({ address }).data?.address.href;
  for (const typed of [
    " webcal://cal.example.com/a.ics ",
    "cal.example.com/a.ics",
    "HTTPS://Cal.Example.com/a.ics",
  ]) {
    expect(read(typed)).toBe("https://cal.example.com/a.ics");
  }
  for (const typed of ["my calendar", "ftp://cal.example.com/a.ics"])
    expect(read(typed)).toBeUndefined();
});

async function serveCalendar() {
  const state = { status: 200, body: SAMPLE, requests: 0 };
  const double = await startDouble((_, response) => {
    state.requests++;
    response.writeHead(state.status).end(state.body);
  });
  onTestFinished(double.close);
  return Object.assign(state, { address: `${double.url}/private-abc123/basic.ics` });
}

test("a linked calendar blocks slots, and its last good copy outlives a failed fetch", async () => {
  const server = await serveCalendar();
  const { act, attempt, mentor, seeker, db, freeTimes, passTo, clock } = await openMentor(
    {},
    {},
    { allowAddress: allowLoopback },
  );
  const linked = () => calendarsOf(db, { memberId: mentor.id });

  await act(mentor, linkCalendarAddress, { address: server.address });
  await act(mentor, linkCalendarAddress, { address: server.address });
  const [{ id: calendarId }, ...others] = await linked();
  expect(others).toEqual([]);
  expect(await freeTimes("2027-03-02")).toEqual(["09:00", "17:00"]);
  expect(await freeTimes("2027-03-05")).toEqual([]);
  expect(
    JSON.stringify(await db.selectFrom("linked_calendars").selectAll().execute()),
  ).not.toContain("abc123");

  server.status = 503;
  await passTo(clock.now + 15 * MINUTE);
  expect(await linked()).toMatchObject([{ problem: "Its server answered with status 503" }]);
  expect(await freeTimes("2027-03-02")).toEqual(["09:00", "17:00"]);

  Object.assign(server, {
    status: 200,
    body: SAMPLE.replace("UID:shoot", "UID:shoot\nSTATUS:CANCELLED"),
  });
  await passTo(clock.now + 15 * MINUTE);
  expect(await linked()).toMatchObject([{ problem: null, syncedAt: clock.now }]);
  expect(await freeTimes("2027-03-02")).toContain("12:00");

  expect(await attempt(seeker, checkCalendar, { calendarId })).toMatchObject({
    refused: "not-found",
  });
  await act(seeker, unlinkCalendar, { calendarId });
  expect(await freeTimes("2027-03-05")).toEqual([]);
  await act(mentor, unlinkCalendar, { calendarId });
  expect(await freeTimes("2027-03-05")).toContain("12:00");
});

test("a page that is not a calendar is not linked", async () => {
  const server = await serveCalendar();
  const { attempt, mentor, db } = await openMentor({}, {}, { allowAddress: allowLoopback });
  server.body = "<html>Log in</html>";

  expect(await attempt(mentor, linkCalendarAddress, { address: server.address })).toMatchObject({
    field: "address",
    message: "That calendar could not be read. It is not an iCalendar file",
  });
  expect(await calendarsOf(db, { memberId: mentor.id })).toEqual([]);
});

test("an address on a private network is never contacted", async () => {
  const server = await serveCalendar();
  const { attempt, mentor } = await openMentor();

  expect(await attempt(mentor, linkCalendarAddress, { address: server.address })).toMatchObject({
    message: expect.stringContaining("private network"),
  });
  expect(server.requests).toBe(0);
});
