export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const DEFAULT_TIME_ZONE = "Asia/Kolkata";

export const MONTH_NAMES =
  "January February March April May June July August September October November December".split(
    " ",
  );
export const WEEKDAY_NAMES = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday".split(" ");

interface Zone {
  format: Intl.DateTimeFormat;
  /** The offset at the start of each UTC day that has been asked about. */
  offsets: Map<number, number>;
}

const zones = new Map<string, Zone>();
const MOST_DAYS_KEPT = 2000;

/**
 * Milliseconds that a zone's clocks are ahead of UTC at an instant. Asking Intl costs more than the
 * rest of a slot search, so it is asked once for each day on which the clocks do not change.
 */
export function zoneOffset(instant: number, timeZone: string): number {
  let zone = zones.get(timeZone);
  if (!zone || zone.offsets.size > MOST_DAYS_KEPT) {
    const format = new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName: "longOffset" });
    zones.set(timeZone, (zone = { format, offsets: new Map() }));
  }

  const day = Math.floor(instant / DAY);
  const offset = offsetOnDay(zone, day);
  return offset === offsetOnDay(zone, day + 1) ? offset : readOffset(zone, instant);
}

function offsetOnDay(zone: Zone, day: number): number {
  let offset = zone.offsets.get(day);
  if (offset === undefined) zone.offsets.set(day, (offset = readOffset(zone, day * DAY)));
  return offset;
}

function readOffset({ format }: Zone, instant: number): number {
  const [, sign, hours = 0, minutes = 0] =
    /GMT([+-])(\d\d):(\d\d)/.exec(format.format(instant)) ?? [];
  return (sign === "-" ? -1 : 1) * (Number(hours) * HOUR + Number(minutes) * MINUTE);
}

/**
 * A date whose UTC fields read as the zone's wall clock. The formats below are built from it because
 * Intl's wording differs between Node and browsers, which would break hydration.
 */
function wallClock(instant: number, timeZone: string): Date {
  return new Date(instant + zoneOffset(instant, timeZone));
}

/** 2027-03-02 */
export function localDate(instant: number, timeZone: string): string {
  return wallClock(instant, timeZone).toISOString().slice(0, 10);
}

/** 2 March 2027 */
export function formatDate(instant: number, timeZone: string): string {
  const date = wallClock(instant, timeZone);
  return `${date.getUTCDate()} ${MONTH_NAMES[date.getUTCMonth()]} ${date.getUTCFullYear()}`;
}

/** 9:00 am */
export function formatTime(instant: number, timeZone: string): string {
  const date = wallClock(instant, timeZone);
  const hours = date.getUTCHours();
  const minutes = String(date.getUTCMinutes()).padStart(2, "0");
  return `${hours % 12 || 12}:${minutes} ${hours < 12 ? "am" : "pm"}`;
}

/** Tuesday, 2 March 2027, 9:00 am */
export function formatDateTime(instant: number, timeZone: string): string {
  const weekday = WEEKDAY_NAMES[wallClock(instant, timeZone).getUTCDay()];
  return `${weekday}, ${formatDate(instant, timeZone)}, ${formatTime(instant, timeZone)}`;
}

/** India Standard Time (GMT +05:30), or New York time (GMT -05:00) */
export function zoneLabel(instant: number, timeZone: string): string {
  const offset = zoneOffset(instant, timeZone);
  const clock = new Date(Math.abs(offset)).toISOString().slice(11, 16);
  const city = timeZone.split("/").at(-1)?.replaceAll("_", " ");
  const name = timeZone === DEFAULT_TIME_ZONE ? "India Standard Time" : `${city} time`;
  return `${name} (GMT ${offset < 0 ? "-" : "+"}${clock})`;
}

const SPANS = [
  [365 * DAY, "y"],
  [30 * DAY, "mo"],
  [7 * DAY, "w"],
  [DAY, "d"],
  [HOUR, "h"],
  [MINUTE, "m"],
] as const;

/** 5m ago, 2w ago, or Just now */
export function timeAgo(instant: number, now: number): string {
  const span = SPANS.find(([length]) => now - instant >= length);
  return span ? `${Math.floor((now - instant) / span[0])}${span[1]} ago` : "Just now";
}
