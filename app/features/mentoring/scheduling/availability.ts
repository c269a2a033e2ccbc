import { dayOf } from "~/common/calendar-days";
import { expandPattern, lastDayOf, type Pattern } from "./recurrence";
import type { DayWindow } from "./slots";

/** A time slot on one date, or on every date of a pattern. */
export interface Rule {
  id: number;
  /** One of the rules that make up the weekly hours. */
  weeklyHours: boolean;
  startDate: string;
  /** Minutes from local midnight. */
  from: number;
  to: number;
  pattern: Pattern;
  /** Dates on which this rule alone was deleted. */
  exceptDates: string[];
}

export interface Availability {
  rules: Rule[];
  /** Whole days off. */
  skippedDates: string[];
}

export function daysOfRule(rule: Omit<Rule, "id">, first: number, last: number): number[] {
  const excepted = new Set(rule.exceptDates.map(dayOf));
  return expandPattern(rule.startDate, rule.pattern, first, last).filter(
    (day) => !excepted.has(day),
  );
}

export function windowsBetween(
  availability: Availability,
  first: number,
  last: number,
): DayWindow[] {
  const skipped = new Set(availability.skippedDates.map(dayOf));
  return availability.rules.flatMap((rule) =>
    daysOfRule(rule, first, last)
      .filter((day) => !skipped.has(day))
      .map((day) => ({ day, from: rule.from, to: rule.to })),
  );
}

/** From 09:30, or 24:00. */
export function minuteOf(time: string): number {
  return Number(time.slice(0, 2)) * 60 + Number(time.slice(3));
}

export function timeOf(minute: number): string {
  return [Math.floor(minute / 60), minute % 60].map((part) => `${part}`.padStart(2, "0")).join(":");
}

const WARNING_DAYS = 14;

/** The day from which a repeating rule counts as running out. */
export function warningDayOf({ startDate, pattern }: Pick<Rule, "startDate" | "pattern">): number {
  return pattern.type === "none" ? Infinity : lastDayOf(startDate, pattern) - WARNING_DAYS;
}

export function hasEnded({ startDate, pattern }: Rule, today: string): boolean {
  return lastDayOf(startDate, pattern) < dayOf(today);
}
