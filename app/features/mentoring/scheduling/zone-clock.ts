import { DAY, MINUTE, zoneOffset } from "~/common/time";

/** Asking Intl costs more than all the rest of a slot search, so it is asked once for each day. */
const offsetsByZone = new Map<string, Map<number, number>>();
const MOST_DAYS_KEPT = 2000;

function offsetAtMidnight(day: number, timeZone: string): number {
  let offsets = offsetsByZone.get(timeZone);
  if (!offsets || offsets.size > MOST_DAYS_KEPT) offsetsByZone.set(timeZone, (offsets = new Map()));

  let offset = offsets.get(day);
  if (offset === undefined) offsets.set(day, (offset = zoneOffset(day * DAY, timeZone)));
  return offset;
}

function offsetAt(instant: number, timeZone: string): number {
  const day = Math.floor(instant / DAY);
  const offset = offsetAtMidnight(day, timeZone);
  return offset === offsetAtMidnight(day + 1, timeZone) ? offset : zoneOffset(instant, timeZone);
}

export function localDay(instant: number, timeZone: string): number {
  return Math.floor((instant + offsetAt(instant, timeZone)) / DAY);
}

/** A local time that does not exist moves forward, and a repeated one is the earlier. */
export function instantAt(day: number, minute: number, timeZone: string): number {
  const wall = day * DAY + minute * MINUTE;
  const before = offsetAtMidnight(day - 1, timeZone);
  const after = offsetAtMidnight(day + 2, timeZone);
  if (before === after || offsetAt(wall - before, timeZone) === before) return wall - before;
  return offsetAt(wall - after, timeZone) === after ? wall - after : wall - before;
}
