import { dayOf, daysInMonth, weekdayOf } from "~/common/calendar-days";
import { DAY } from "~/common/time";

export interface Pattern {
  type: "none" | "daily" | "weekly" | "monthly" | "yearly";
  interval?: number;
  /** Sunday is 0. */
  selectedDays?: number[];
  dayOfMonth?: number;
  /** 1 to 5, or -1 for the last. */
  ordinalWeek?: number;
  ordinalWeekday?: number;
  /** January is 0. */
  yearlyMonth?: number;
  yearlyDay?: number;
  /** Inclusive. */
  endDate?: string;
  neverEnds?: boolean;
}

const DEFAULT_DAYS = { none: 0, daily: 30, weekly: 90, monthly: 365 };
const DEFAULT_YEARS = 5;

/** The days on which a pattern falls, between `first` and `last` inclusive. */
export function expandPattern(
  startDate: string,
  pattern: Pattern,
  first: number,
  last: number,
): number[] {
  const start = dayOf(startDate);
  const end = Math.min(last, lastDayOf(startDate, pattern));
  const matches = matcher(start, pattern);

  const days = [];
  for (let day = Math.max(first, start); day <= end; day++) if (matches(day)) days.push(day);
  return days;
}

/** The last day that a pattern covers, whether or not it falls on it. */
export function lastDayOf(startDate: string, { type, endDate, neverEnds }: Pattern): number {
  if (type !== "none" && neverEnds) return Infinity;
  if (type !== "none" && endDate) return dayOf(endDate);
  if (type !== "yearly") return dayOf(startDate) + DEFAULT_DAYS[type];

  const { year, month, date } = partsOf(dayOf(startDate));
  const lastYear = year + DEFAULT_YEARS;
  return Date.UTC(lastYear, month, Math.min(date, daysInMonth(lastYear, month))) / DAY;
}

// A test on each day, in whole numbers, is fast enough to run for every slot search.
function matcher(start: number, pattern: Pattern): (day: number) => boolean {
  const { interval = 1, selectedDays = [weekdayOf(start)] } = pattern;
  const origin = partsOf(start);

  switch (pattern.type) {
    case "none":
    case "daily":
      return (day) => (day - start) % interval === 0;
    case "weekly": {
      const firstSunday = start - weekdayOf(start);
      return (day) =>
        selectedDays.includes(weekdayOf(day)) &&
        Math.floor((day - firstSunday) / 7) % interval === 0;
    }
    case "monthly":
      return (day) => {
        const { year, month, date } = partsOf(day);
        if (((year - origin.year) * 12 + month - origin.month) % interval !== 0) return false;

        const length = daysInMonth(year, month);
        const { ordinalWeek, ordinalWeekday, dayOfMonth = origin.date } = pattern;
        if (ordinalWeek === undefined) return date === Math.min(dayOfMonth, length);
        if (weekdayOf(day) !== ordinalWeekday) return false;
        return ordinalWeek === -1 ? date + 7 > length : Math.ceil(date / 7) === ordinalWeek;
      };
    case "yearly":
      return (day) => {
        const { year, month, date } = partsOf(day);
        const { yearlyMonth = origin.month, yearlyDay = origin.date } = pattern;
        return (
          month === yearlyMonth &&
          (year - origin.year) % interval === 0 &&
          date === Math.min(yearlyDay, daysInMonth(year, month))
        );
      };
  }
}

function partsOf(day: number): { year: number; month: number; date: number } {
  const date = new Date(day * DAY);
  return { year: date.getUTCFullYear(), month: date.getUTCMonth(), date: date.getUTCDate() };
}
