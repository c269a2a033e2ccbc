import { expect, test } from "vitest";
import { DAY, HOUR } from "~/common/time";
import { recordAge } from "~/features/accounts/index.server";
import { saveTimeZone } from "~/features/mentoring/calendars/live-settings.server";
import {
  clearAvailability,
  deleteTimeSlot,
  extendTimeSlot,
  restoreDate,
  skipDate,
} from "~/features/mentoring/editing/change-calendar.server";
import { saveTimeSlot } from "~/features/mentoring/editing/save-time-slot.server";
import { saveWeeklyHours } from "~/features/mentoring/editing/save-weekly-hours.server";
import { freeStarts } from "~/features/mentoring/index.server";
import { march, MANUAL, TEN } from "../../support/bookings";
import { makeMentor } from "../../support/mentors";
import { openMentor } from "./scene";

const SLOT = { date: "2027-03-02", from: "09:00", to: "10:00" };
const TUESDAYS = { ...SLOT, repeat: "weekly" as const, selectedDays: [2] };

test.each([
  [{}, ["03-02"]],
  [{ repeat: "daily", interval: "10" }, ["03-02", "03-12", "03-22"]],
  [{ repeat: "weekly", interval: "2", selectedDays: [1, 5] }, ["03-05", "03-15", "03-19"]],
  [
    { repeat: "weekly", selectedDays: [2], ends: "date", endDate: "2027-03-09" },
    ["03-02", "03-09"],
  ],
  [{ repeat: "monthly", dayOfMonth: "15" }, ["03-15"]],
  [{ repeat: "monthly", monthlyBy: "weekday", ordinalWeek: -1, ordinalWeekday: 6 }, ["03-27"]],
  [{ repeat: "yearly", yearlyMonth: 2, yearlyDay: "8" }, ["03-08"]],
])("a slot with %j is offered on its dates", async (pattern, dates) => {
  const { act, mentor, freeDates } = await openMentor({ hours: [] });
  await act(mentor, saveTimeSlot, { ...SLOT, ...pattern } as typeof SLOT);
  expect(await freeDates()).toEqual(dates.map((date) => `2027-${date}`));
});

test("a slot is refused with its cause", async () => {
  const { attempt, mentor } = await openMentor();
  for (const [change, message] of [
    [{ to: "09:00" }, "End time must be after start time."],
    [{ date: "2027-02-25" }, "Cannot select past time for today."],
    [{ date: "2027-02-24" }, "Past dates cannot be selected."],
    [{ date: "2027-02-30" }, "Enter a real date before the year 2100"],
    [{ repeat: "daily", interval: "31" }, "The interval must be a whole number from 1 to 30"],
    [{ repeat: "weekly" }, "Choose at least one day of the week"],
    [
      { repeat: "monthly", dayOfMonth: "32" },
      "The day of the month must be a whole number from 1 to 31",
    ],
    [{ repeat: "daily", ends: "date" }, "Enter the end date"],
    [
      { repeat: "daily", ends: "date", endDate: "2027-03-01" },
      "The end date cannot be before the start date",
    ],
    [
      { repeat: "weekly", selectedDays: [0], ends: "date", endDate: "2027-03-05" },
      expect.stringContaining("ends before it falls on any date"),
    ],
  ]) {
    expect(await attempt(mentor, saveTimeSlot, { ...SLOT, ...change })).toMatchObject({ message });
  }
});

test("a slot that is added twice is stored once, and touching slots join across midnight", async () => {
  const { act, mentor, page, freeTimes } = await openMentor({ hours: [] });
  const late = { ...SLOT, from: "23:30", to: "24:00" };
  for (const slot of [late, late, { date: "2027-03-03", from: "00:00", to: "00:30" }])
    await act(mentor, saveTimeSlot, slot);

  expect((await page()).rules).toHaveLength(2);
  expect(await freeTimes("2027-03-02")).toEqual(["23:30"]);
});

test("one date of a series can be changed or deleted, and so can the whole", async () => {
  const { act, attempt, mentor, page, freeDates, freeTimes } = await openMentor({ hours: [] });
  await act(mentor, saveTimeSlot, TUESDAYS);
  const ruleId = (await page()).rules[0].id;
  const revision = (await page(`slot=${ruleId}`)).calendar.editor?.revision;

  await act(mentor, saveTimeSlot, {
    ...TUESDAYS,
    ruleId,
    scope: "date",
    date: "2027-03-09",
    from: "15:00",
    to: "16:00",
    revision,
  });
  await act(mentor, deleteTimeSlot, { ruleId, date: "2027-03-16" });
  await act(mentor, saveTimeSlot, {
    ...TUESDAYS,
    ruleId,
    date: "2027-03-23",
    from: "11:00",
    to: "12:00",
    revision,
  });

  expect(await freeDates()).toEqual(["2027-03-02", "2027-03-09", "2027-03-23"]);
  expect([await freeTimes("2027-03-02"), await freeTimes("2027-03-09")]).toEqual([
    ["11:00"],
    ["15:00"],
  ]);
  expect(await attempt(mentor, saveTimeSlot, { ...TUESDAYS, ruleId, revision })).toMatchObject({
    refused: "conflict",
  });

  await act(mentor, deleteTimeSlot, { ruleId });
  expect(await freeDates()).toEqual(["2027-03-09"]);
});

test("one mentor cannot touch another's slots", async () => {
  const { act, attempt, seeker, services, page } = await openMentor();
  await makeMentor(services, seeker);
  const { rules } = await page();
  const ruleId = rules[0].id;

  await act(seeker, deleteTimeSlot, { ruleId });
  await act(seeker, clearAvailability, {});
  expect(await attempt(seeker, saveTimeSlot, { ...SLOT, ruleId })).toHaveProperty("refused");
  expect(await attempt(seeker, extendTimeSlot, { ruleId })).toHaveProperty("refused");
  expect((await page()).rules).toEqual(rules);
});

test("skipped and deleted dates stay closed when the weekly hours are saved again", async () => {
  const { act, mentor, page, freeDates } = await openMentor();
  await act(mentor, skipDate, { date: "2027-03-02" });
  await act(mentor, deleteTimeSlot, { ruleId: (await page()).rules[0].id, date: "2027-03-09" });
  await act(mentor, saveWeeklyHours, { hours: [{ days: [2], from: "10:00", to: "12:00" }] });
  expect(await freeDates()).toEqual(["2027-03-16", "2027-03-23"]);

  await act(mentor, restoreDate, { date: "2027-03-02" });
  expect(await freeDates()).toContain("2027-03-02");
});

test("Clear All keeps bookings, and an empty calendar cannot be saved", async () => {
  const { act, attempt, mentor, book, booking, page } = await openMentor();
  const id = await book();
  await act(mentor, clearAvailability, {});

  expect(await page()).toMatchObject({ rules: [], nextFreeAt: null });
  expect(await booking(id)).toMatchObject({ state: "confirmed", startsAt: TEN });
  expect(await attempt(mentor, saveWeeklyHours, {})).toMatchObject({
    message: "Please add at least one time slot before saving.",
  });
});

test("a mentor is told once before a rule runs out, and can keep it going", async () => {
  const { act, mentor, page, passTo, db, freeDates } = await openMentor({ hours: [] });
  const warnings = () => db.selectFrom("notifications").select("id").execute();
  await act(mentor, saveTimeSlot, { ...SLOT, repeat: "daily" });

  await passTo(march(17, "12:00"));
  expect(await warnings()).toEqual([]);
  await passTo(march(19, "12:00"));
  const first = await warnings();
  await passTo(march(21, "12:00"));
  expect(first).toHaveLength(1);
  expect(await warnings()).toEqual(first);

  expect((await freeDates()).at(-1)).toBe("2027-04-01");
  await act(mentor, extendTimeSlot, { ruleId: (await page()).rules[0].id });
  expect((await freeDates()).at(-1)).toBe("2027-04-20");
});

test("a request frees its slot when it lapses, with no job run, and a move ignores itself", async () => {
  const { book, clock, starts, db, stored } = await openMentor(MANUAL);
  const id = await book();
  expect(await starts()).not.toContain(TEN);

  const moving = {
    now: clock.now,
    durationMinutes: 30,
    from: TEN,
    to: TEN + 1,
    ignoreBookingId: id,
  };
  expect(await freeStarts(db, await stored(), moving)).toEqual([TEN]);

  clock.now += 2 * DAY;
  expect(await starts()).toContain(TEN);
});

test("a session that a mentor takes as a seeker blocks their own slots", async () => {
  const { services, seeker, book, db, clock } = await openMentor();
  const alsoMentor = await makeMentor(services, seeker);
  await book();

  const around = {
    now: clock.now,
    durationMinutes: 30,
    from: TEN - HOUR / 2,
    to: TEN + HOUR / 2 + 1,
  };
  expect(await freeStarts(db, alsoMentor, around)).toEqual([TEN - HOUR / 2, TEN + HOUR / 2]);
});

test("hours follow the mentor's time zone", async () => {
  const { act, attempt, mentor, page } = await openMentor();
  expect(await attempt(mentor, saveTimeZone, { timeZone: "Mars/Olympus" })).toMatchObject({
    field: "timeZone",
  });

  await act(mentor, saveTimeZone, { timeZone: "america/new_york" });
  expect((await page()).nextFreeAt).toBe(Date.parse("2027-02-25T09:00-05:00"));
});

test("a mentor whose age is corrected to under 18 cannot be booked", async () => {
  const { services, mentor, starts } = await openMentor();
  await services.transact((tx) => recordAge(tx, mentor.id, 16, { correcting: true }));
  expect(await starts()).toEqual([]);
});
