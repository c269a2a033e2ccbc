import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { dateOf, dayOf } from "~/common/calendar-days";
import type { SchedulingWindow } from "~/features/mentoring/configuration";
import { minuteOf, windowsBetween } from "~/features/mentoring/scheduling/availability";
import { expandPattern, type Pattern } from "~/features/mentoring/scheduling/recurrence";
import { findSlots } from "~/features/mentoring/scheduling/slots";
import { ROOT } from "../../support/files";

interface SlotCase {
  name: string;
  timeZone: string;
  now: string;
  durationMinutes: number;
  rules: SchedulingWindow;
  windows: { date: string; from: string; to: string }[];
  bookings: { start: string; end: string }[];
  expectedStarts: string[];
}

interface RecurrenceCase {
  name: string;
  start: string;
  pattern: Pattern;
  expected: string[];
}

const casesIn = <Case>(file: string): Case[] =>
  JSON.parse(readFileSync(join(ROOT, "tests/fixtures", file), "utf8"));

const LAST_DAY = dayOf("2199-12-31");

describe("slots.json", () => {
  test.each(casesIn<SlotCase>("slots.json"))("$name", (given) => {
    const rules = given.windows.map(({ date, from, to }, id) => ({
      id,
      weeklyHours: false,
      startDate: date,
      from: minuteOf(from),
      to: minuteOf(to),
      pattern: { type: "none" as const },
      exceptDates: [],
    }));

    const starts = findSlots({
      ...given,
      now: Date.parse(given.now),
      windows: windowsBetween({ rules, skippedDates: [] }, 0, LAST_DAY),
      bookings: given.bookings.map(({ start, end }) => ({
        start: Date.parse(start),
        end: Date.parse(end),
      })),
    });
    expect(starts).toEqual(given.expectedStarts.map(Date.parse));
  });
});

describe("recurrence.json", () => {
  test.each(casesIn<RecurrenceCase>("recurrence.json"))("$name", ({ start, pattern, expected }) => {
    expect(expandPattern(start, pattern, 0, LAST_DAY).map(dateOf)).toEqual(expected);
  });
});
