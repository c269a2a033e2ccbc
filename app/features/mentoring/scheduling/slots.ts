import { HOUR, MINUTE } from "~/common/time";
import type { SchedulingWindow } from "../configuration";
import { subtractSpans, type Span } from "./spans";
import { instantAt, localDay } from "./zone-clock";

/** Local hours on one day, in minutes from midnight. `to` may be 1440. */
export interface DayWindow {
  day: number;
  from: number;
  to: number;
}

export interface SlotSearch {
  timeZone: string;
  now: number;
  durationMinutes: number;
  rules: SchedulingWindow;
  windows: DayWindow[];
  bookings: Span[];
  /** Other commitments. They need no buffer and do not count towards the daily limit. */
  busy?: Span[];
  /** Only starts in this span are wanted. */
  within?: Span;
}

/** Every zone in use is a whole number of quarter hours from UTC, so one grid serves them all. */
const STEP = 15 * MINUTE;

/** The starts that the notice and the furthest bookable date allow. */
export function bookableSpan(
  search: Pick<SlotSearch, "timeZone" | "now" | "rules" | "within">,
): Span {
  const { timeZone, now, rules, within } = search;
  const end = instantAt(localDay(now, timeZone) + rules.maxAdvanceDays + 1, 0, timeZone);
  return {
    start: Math.max(now + rules.minAdvanceHours * HOUR, within?.start ?? -Infinity),
    end: Math.min(end, within?.end ?? Infinity),
  };
}

/** The instants at which a session can start, in order. */
export function findSlots(search: SlotSearch): number[] {
  const { timeZone, rules, windows, bookings, busy = [] } = search;
  const length = search.durationMinutes * MINUTE;
  const buffer = rules.bufferMinutes * MINUTE;
  const bookable = bookableSpan(search);

  const open = windows.map(({ day, from, to }) => ({
    start: instantAt(day, from, timeZone),
    end: instantAt(day, to, timeZone),
  }));
  const taken = bookings.map(({ start, end }) => ({ start: start - buffer, end: end + buffer }));
  const possibleStarts = subtractSpans(open, [...taken, ...busy]).map(({ start, end }) => ({
    start: Math.max(start, bookable.start),
    end: Math.min(end - length + 1, bookable.end),
  }));

  const starts = [];
  for (const { start, end } of subtractSpans(possibleStarts, fullDays(search))) {
    for (let slot = Math.ceil(start / STEP) * STEP; slot < end; slot += STEP) starts.push(slot);
  }
  return starts;
}

function fullDays({ bookings, rules, timeZone }: SlotSearch): Span[] {
  const counts = new Map<number, number>();
  for (const { start } of bookings) {
    const day = localDay(start, timeZone);
    counts.set(day, (counts.get(day) ?? 0) + 1);
  }

  return [...counts]
    .filter(([, count]) => count >= rules.maxBookingsPerDay)
    .map(([day]) => ({ start: instantAt(day, 0, timeZone), end: instantAt(day + 1, 0, timeZone) }));
}
