import fc from "fast-check";
import { RRuleTemporal } from "rrule-temporal";
import { Temporal } from "temporal-polyfill";
import { expect, test } from "vitest";
import { dateOf, dayOf } from "~/common/calendar-days";
import { DAY, HOUR, MINUTE } from "~/common/time";
import { expandPattern, type Pattern } from "~/features/mentoring/scheduling/recurrence";
import { findSlots, type SlotSearch } from "~/features/mentoring/scheduling/slots";
import { describeRule } from "~/features/mentoring/scheduling/wording";

const QUARTER = 15 * MINUTE;

/** Clocks change on each of these dates, except in the first two zones. */
const PLACES = [
  ["Asia/Kolkata", "2027-03-02"],
  ["Pacific/Kiritimati", "2027-12-31"],
  ["America/New_York", "2027-03-14"],
  ["America/New_York", "2027-11-07"],
  ["Europe/London", "2027-10-31"],
  ["Australia/Lord_Howe", "2027-04-04"],
  ["Australia/Lord_Howe", "2027-10-03"],
  ["Pacific/Chatham", "2027-09-26"],
  ["America/Havana", "2027-03-14"],
  ["America/Havana", "2027-11-07"],
  ["America/Santiago", "2027-04-04"],
  ["America/Nuuk", "2027-03-28"],
] as const;

/** Tries every quarter hour against every rule, with Temporal for all that concerns zones. */
function bruteForce(search: SlotSearch, middle: number) {
  const { timeZone, now, rules, bookings, busy = [] } = search;
  const dateAt = (instant: number) =>
    Temporal.Instant.fromEpochMilliseconds(instant).toZonedDateTimeISO(timeZone).toPlainDate();
  const instantOf = (day: number, minutes: number) =>
    Temporal.PlainDateTime.from(dateOf(day)).add({ minutes }).toZonedDateTime(timeZone)
      .epochMilliseconds;

  const open = search.windows.map(({ day, from, to }) => [
    instantOf(day, from),
    instantOf(day, to),
  ]);
  const lastDate = dateAt(now).add({ days: rules.maxAdvanceDays }).toString();
  const bookedDates = bookings.map(({ start }) => dateAt(start).toString());
  const buffer = rules.bufferMinutes * MINUTE;

  const starts = [];
  for (let start = middle - 3 * DAY; start < middle + 4 * DAY; start += QUARTER) {
    const end = start + search.durationMinutes * MINUTE;
    const quarters = Array.from(
      { length: search.durationMinutes / 15 },
      (_, index) => start + index * QUARTER,
    );
    if (!quarters.every((at) => open.some(([from, to]) => from <= at && at < to))) continue;
    if (start - now < rules.minAdvanceHours * HOUR) continue;
    if (bookings.some((other) => start < other.end + buffer && other.start < end + buffer))
      continue;
    if (busy.some((other) => start < other.end && other.start < end)) continue;

    const date = dateAt(start).toString();
    const count = bookedDates.filter((other) => other === date).length;
    if (date <= lastDate && count < rules.maxBookingsPerDay) starts.push(start);
  }
  return starts;
}

const between = (min: number, max: number) => fc.integer({ min, max });

test.each(PLACES)("the slot finder agrees with brute force in %s around %s", (timeZone, date) => {
  const middle = Date.parse(date);
  // Near midnight, where windows join and clocks change, as often as anywhere else.
  const quarter = fc.oneof(between(0, 96), between(0, 16), between(88, 96));
  const spans = (step: number, most: number) =>
    fc.array(
      fc
        .tuple(between(-DAY / step, (2 * DAY) / step), between(1, HOUR / step))
        .map(([at, length]) => ({
          start: middle + at * step,
          end: middle + (at + length) * step,
        })),
      { maxLength: most },
    );

  const searches = fc.record({
    timeZone: fc.constant(timeZone),
    now: between(-3 * 24 * 60, 12 * 60).map((minutes) => middle + minutes * MINUTE),
    durationMinutes: fc.constantFrom(15, 30, 45, 60),
    rules: fc.record({
      maxAdvanceDays: between(1, 5),
      minAdvanceHours: fc.oneof(between(0, 3), between(0, 72)),
      bufferMinutes: between(0, 12).map((steps) => steps * 5),
      maxBookingsPerDay: between(1, 4),
    }),
    windows: fc.array(
      fc.tuple(between(-1, 1), quarter, quarter).map(([offset, one, other]) => ({
        day: dayOf(date) + offset,
        from: Math.min(one, other) * 15,
        to: Math.max(one, other) * 15,
      })),
      { minLength: 2, maxLength: 8 },
    ),
    bookings: spans(QUARTER, 6),
    busy: spans(MINUTE, 3),
  });

  let found = 0;
  fc.assert(
    fc.property(searches, (search) => {
      const starts = findSlots(search);
      found += starts.length;
      expect(starts).toEqual(bruteForce(search, middle));
    }),
    { numRuns: 40 },
  );
  expect(found).toBeGreaterThan(200);
});

const DAY_CODES = ["SU", "MO", "TU", "WE", "TH", "FR", "SA"];
/** An RRULE skips a missing day, so clamping is written as the last of the days that exist. */
const clamped = (day: number) =>
  `BYMONTHDAY=${[28, 29, 30, 31].filter((one) => one < day).concat(day)};BYSETPOS=-1`;

test("patterns fall on the same dates as the equivalent RRULE, from any point in the series", () => {
  const patterns = fc.oneof(
    fc.constant<[Pattern, string]>([{ type: "daily" }, "DAILY"]),
    fc
      .subarray([0, 1, 2, 3, 4, 5, 6], { minLength: 1 })
      .map((selectedDays): [Pattern, string] => [
        { type: "weekly", selectedDays },
        `WEEKLY;WKST=SU;BYDAY=${selectedDays.map((day) => DAY_CODES[day])}`,
      ]),
    between(1, 31).map((dayOfMonth): [Pattern, string] => [
      { type: "monthly", dayOfMonth },
      `MONTHLY;${clamped(dayOfMonth)}`,
    ]),
    fc
      .tuple(fc.constantFrom(1, 2, 3, 4, 5, -1), between(0, 6))
      .map(([ordinalWeek, ordinalWeekday]): [Pattern, string] => [
        { type: "monthly", ordinalWeek, ordinalWeekday },
        `MONTHLY;BYDAY=${ordinalWeek}${DAY_CODES[ordinalWeekday]}`,
      ]),
    fc
      .tuple(between(0, 11), between(1, 31))
      .map(([yearlyMonth, yearlyDay]): [Pattern, string] => [
        { type: "yearly", yearlyMonth, yearlyDay },
        `YEARLY;BYMONTH=${yearlyMonth + 1};${clamped(yearlyDay)}`,
      ]),
  );

  fc.assert(
    fc.property(
      patterns,
      between(1, 30),
      between(20800, 21600),
      between(0, 400),
      ([pattern, rule], interval, start, later) => {
        const [first, last] = [start + later, start + later + 400];
        const rruleString = `DTSTART:${dateOf(start).replaceAll("-", "")}T000000Z\nRRULE:FREQ=${rule};INTERVAL=${interval}`;
        const expected = new RRuleTemporal({ rruleString })
          .between(new Date(first * DAY), new Date(last * DAY), true)
          .map((date) => date.epochMilliseconds / DAY);

        expect(
          expandPattern(dateOf(start), { ...pattern, interval, neverEnds: true }, first, last),
        ).toEqual(expected);
      },
    ),
    { numRuns: 150 },
  );
});

test.each<[Pattern, string]>([
  [{ type: "none" }, "Only on 1 March 2027"],
  [{ type: "daily" }, "Every day, until 31 March 2027"],
  [{ type: "daily", interval: 3, neverEnds: true }, "Every 3 days"],
  [{ type: "weekly", selectedDays: [1, 2, 3, 4, 5], neverEnds: true }, "Every Monday to Friday"],
  [{ type: "weekly", selectedDays: [0, 6], neverEnds: true }, "Every Saturday and Sunday"],
  [
    { type: "weekly", interval: 2, selectedDays: [1, 3, 5], endDate: "2027-04-02" },
    "Every 2 weeks on Monday, Wednesday and Friday, until 2 April 2027",
  ],
  [{ type: "monthly", dayOfMonth: 12, neverEnds: true }, "Every month on the 12th"],
  [
    { type: "monthly", dayOfMonth: 31, neverEnds: true },
    "Every month on the 31st (or the last day of a shorter month)",
  ],
  [
    { type: "monthly", ordinalWeek: -1, ordinalWeekday: 6, neverEnds: true },
    "Every month on the last Saturday",
  ],
  [
    { type: "yearly", yearlyMonth: 7, yearlyDay: 15 },
    "Every year on 15 August, until 1 March 2032",
  ],
])("%j is described in words", (pattern, words) => {
  expect(describeRule({ startDate: "2027-03-01", pattern })).toBe(words);
});
