import type { Db } from "~db/database";
import { addMonths, dateOf, dayOf, isDate } from "~/common/calendar-days";
import { DAY } from "~/common/time";
import { instantAt, localDay } from "~/features/mentoring/index.server";
import { knownTimeZone, TIME_ZONES } from "~/features/mentoring/schema";
import { findStarts, nearestStarts, type SlotSearch } from "./conflicts.server";

/** A month of a mentor's free time. Dates are in `timeZone`. */
export interface SlotMonth {
  minutes: number;
  timeZone: string;
  /** Sent only while the zone is being changed, because it is long. */
  zoneChoices: string[] | null;
  today: string;
  month: string;
  lastMonth: string;
  freeDates: string[];
  date: string | null;
  /** Those of `date`. */
  starts: number[];
  /** The start that the link asked for, if it is free. */
  start: number | null;
  /** What to offer instead, if it is not. */
  nearest: number[] | null;
}

const monthOf = (date: string): string => date.slice(0, 7);

export async function loadSlotMonth(
  db: Db,
  search: SlotSearch,
  query: URLSearchParams,
  ownZone: string,
): Promise<SlotMonth> {
  const { now, mentor, minutes } = search;
  const timeZone = knownTimeZone(query.get("tz") ?? "") ?? ownZone;
  const dateAt = (instant: number): string => dateOf(localDay(instant, timeZone));

  const today = dateAt(now);
  const lastMonth = monthOf(dateAt(now + (mentor.schedulingWindow.maxAdvanceDays + 1) * DAY));
  const inReach = (date: string | null): string | undefined =>
    date && isDate(date) && date >= today && monthOf(date) <= lastMonth ? date : undefined;

  const askedStart = /^\d{13}$/.test(query.get("start") ?? "") ? Number(query.get("start")) : null;
  const askedDate = inReach(askedStart ? dateAt(askedStart) : query.get("slot"));
  const askedMonth = monthsBetween(monthOf(today), lastMonth).find(
    (month) => month === query.get("month"),
  );

  let month = askedMonth ?? monthOf(askedDate ?? today);
  let byDay = await startsByDay(db, search, month, timeZone);
  if (byDay.size === 0 && !askedMonth && !askedDate) {
    const { starts, clashes } = await findStarts(db, search);
    month = monthOf(dateAt(starts.find((start) => !clashes(start)) ?? now));
    byDay = await startsByDay(db, search, month, timeZone);
  }

  const freeDates = [...byDay.keys()].map(dateOf);
  const date = (askedMonth ? undefined : askedDate) ?? freeDates[0] ?? null;
  const starts = (date && byDay.get(dayOf(date))) || [];
  const isLost = askedStart !== null && !starts.includes(askedStart);

  return {
    minutes,
    timeZone,
    zoneChoices: query.has("zones") ? TIME_ZONES : null,
    today,
    month,
    lastMonth,
    freeDates,
    date,
    starts,
    start: isLost ? null : askedStart,
    nearest: isLost ? await nearestStarts(db, search, askedStart) : null,
  };
}

function monthsBetween(first: string, last: string): string[] {
  return first > last ? [] : [first, ...monthsBetween(addMonths(first, 1), last)];
}

async function startsByDay(
  db: Db,
  search: SlotSearch,
  month: string,
  timeZone: string,
): Promise<Map<number, number[]>> {
  const [from, to] = [month, addMonths(month, 1)].map((one) =>
    instantAt(dayOf(`${one}-01`), 0, timeZone),
  );
  const { starts, clashes } = await findStarts(db, search, { from, to });

  const byDay = new Map<number, number[]>();
  for (const start of starts) {
    if (clashes(start)) continue;
    const day = localDay(start, timeZone);
    if (!byDay.get(day)?.push(start)) byDay.set(day, [start]);
  }
  return byDay;
}
