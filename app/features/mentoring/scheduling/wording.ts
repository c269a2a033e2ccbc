import { dateLabel, dateOf } from "~/common/calendar-days";
import { plural } from "~/common/numbers";
import { formatTime, MINUTE, MONTH_NAMES, WEEKDAY_NAMES } from "~/common/time";
import type { Rule } from "./availability";
import { lastDayOf, type Pattern } from "./recurrence";

export const ORDINAL_WEEKS = new Map([
  [1, "first"],
  [2, "second"],
  [3, "third"],
  [4, "fourth"],
  [5, "fifth"],
  [-1, "last"],
]);

/** 1st, 22nd, 13th */
export function ordinal(number: number): string {
  const suffix = number >= 11 && number <= 13 ? undefined : ["th", "st", "nd", "rd"][number % 10];
  return `${number}${suffix ?? "th"}`;
}

/** a, b and c */
export function listed(items: readonly (string | number)[]): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} and ${items.at(-1)}`;
}

/** 6 hours, 1 week */
export function hoursLabel(hours: number): string {
  return hours === 168 ? "1 week" : plural(hours, "hour");
}

/** 45 minutes, 1 hour 30 minutes */
export function lengthLabel(minutes: number): string {
  const hours = minutes >= 60 && plural(Math.floor(minutes / 60), "hour");
  return [hours, minutes % 60 > 0 && `${minutes % 60} minutes`].filter(Boolean).join(" ");
}

/** Every quarter hour from one midnight to the next. */
export const CLOCK_LABELS = Array.from({ length: 97 }, (_, quarter) =>
  quarter === 96 ? "Midnight" : formatTime(quarter * 15 * MINUTE, "UTC"),
);

/** 9:00 am – 10:30 am */
export function timesLabel({ from, to }: Pick<Rule, "from" | "to">): string {
  return `${CLOCK_LABELS[from / 15]} – ${CLOCK_LABELS[to / 15]}`;
}

/** Monday to Friday, or Monday and Thursday. The days are in order. */
function weekdaysLabel(days: number[]): string {
  const names = days.map((day) => WEEKDAY_NAMES[day] ?? "");
  const isRun = days.length > 2 && days.every((day, index) => day - index === days[0]);
  if (days.join() === "0,6") names.reverse();
  return isRun ? `${names[0]} to ${names.at(-1)}` : listed(names);
}

/** Every 2 weeks on Monday and Friday, until 2 April 2027 */
export function describeRule({ startDate, pattern }: Pick<Rule, "startDate" | "pattern">): string {
  if (pattern.type === "none") return `Only on ${dateLabel(startDate)}`;
  const last = lastDayOf(startDate, pattern);
  return describePattern(pattern) + (last < Infinity ? `, until ${dateLabel(dateOf(last))}` : "");
}

function describePattern(pattern: Pattern): string {
  const { type, interval = 1, selectedDays = [], ordinalWeek, ordinalWeekday = 0 } = pattern;
  const { dayOfMonth = 1, yearlyMonth = 0, yearlyDay = 1 } = pattern;
  const every = (unit: string): string => `Every ${interval === 1 ? unit : plural(interval, unit)}`;

  if (type === "daily") return every("day");
  if (type === "yearly") return `${every("year")} on ${yearlyDay} ${MONTH_NAMES[yearlyMonth]}`;
  if (type === "weekly") {
    if (interval > 1) return `${every("week")} on ${weekdaysLabel(selectedDays)}`;
    return `Every ${selectedDays.length === 7 ? "day" : weekdaysLabel(selectedDays)}`;
  }
  if (ordinalWeek !== undefined) {
    return `${every("month")} on the ${ORDINAL_WEEKS.get(ordinalWeek)} ${WEEKDAY_NAMES[ordinalWeekday]}`;
  }
  const clamped = dayOfMonth > 28 ? " (or the last day of a shorter month)" : "";
  return `${every("month")} on the ${ordinal(dayOfMonth)}${clamped}`;
}
