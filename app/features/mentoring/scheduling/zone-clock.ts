import { DAY, MINUTE, zoneOffset } from "~/common/time";

export function localDay(instant: number, timeZone: string): number {
  return Math.floor((instant + zoneOffset(instant, timeZone)) / DAY);
}

/** A local time that does not exist moves forward, and a repeated one is the earlier. */
export function instantAt(day: number, minute: number, timeZone: string): number {
  const wall = day * DAY + minute * MINUTE;
  const before = zoneOffset((day - 1) * DAY, timeZone);
  const after = zoneOffset((day + 2) * DAY, timeZone);
  if (before === after || zoneOffset(wall - before, timeZone) === before) return wall - before;
  return zoneOffset(wall - after, timeZone) === after ? wall - after : wall - before;
}
