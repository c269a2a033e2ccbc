import { DAY, MONTH_NAMES, WEEKDAY_NAMES } from "./time";

// Dates with no zone. A "day" counts from 1 January 1970, so that date arithmetic is addition.

/** From 2027-03-02. */
export function dayOf(date: string): number {
  return Date.parse(date) / DAY;
}

export function dateOf(day: number): string {
  return new Date(day * DAY).toISOString().slice(0, 10);
}

/** Sunday is 0. */
export function weekdayOf(day: number): number {
  return (day + 4) % 7;
}

/** January is 0. Months past 11 run on into later years. */
export function daysInMonth(year: number, month: number): number {
  return new Date(Date.UTC(year, month + 1, 0)).getUTCDate();
}

/** A real date in this century. */
export function isDate(text: string): boolean {
  return (
    /^20\d\d-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$/.test(text) && dateOf(dayOf(text)) === text
  );
}

/** From and to 2027-03. */
export function addMonths(month: string, count: number): string {
  const date = new Date(`${month}-01`);
  date.setUTCMonth(date.getUTCMonth() + count);
  return date.toISOString().slice(0, 7);
}

/** March 2027, from a month or a date. */
export function monthLabel(month: string): string {
  return `${MONTH_NAMES[Number(month.slice(5, 7)) - 1]} ${month.slice(0, 4)}`;
}

/** 2 March 2027 */
export function dateLabel(date: string): string {
  return `${Number(date.slice(8))} ${monthLabel(date)}`;
}

/** Tuesday, 2 March 2027 */
export function fullDateLabel(date: string): string {
  return `${WEEKDAY_NAMES[weekdayOf(dayOf(date))]}, ${dateLabel(date)}`;
}
