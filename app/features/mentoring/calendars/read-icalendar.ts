import ICAL from "ical.js";
import { RRuleTemporal } from "rrule-temporal";
import { formatNumber } from "~/common/numbers";
import { DAY, MINUTE, SECOND } from "~/common/time";
import { joinSpans, type Span } from "../scheduling/spans";
import { instantAt } from "../scheduling/zone-clock";

export interface Reading extends Span {
  /** For all-day events, and for times that name no zone. */
  timeZone: string;
}

const MOST_OCCURRENCES = 50_000;

/** The times at which a calendar's events keep its owner busy. Throws with a message for them. */
export function readBusyTimes(text: string, reading: Reading): Span[] {
  const events = parseCalendars(text).flatMap((calendar) => calendar.getAllSubcomponents("vevent"));

  const changesByUid = new Map<unknown, ICAL.Component[]>();
  for (const event of events.filter(isChange)) {
    const uid = event.getFirstPropertyValue("uid");
    changesByUid.set(uid, [...(changesByUid.get(uid) ?? []), event]);
  }

  const busy: Span[] = [];
  for (const event of events.filter(blocksTime)) {
    const changes = isChange(event) ? [] : changesByUid.get(event.getFirstPropertyValue("uid"));
    for (const span of occurrencesOf(event, changes ?? [], reading)) {
      if (span.end > reading.start && span.start < reading.end) busy.push(span);
    }
    if (busy.length > MOST_OCCURRENCES) {
      throw new Error(
        `It has more than ${formatNumber(MOST_OCCURRENCES)} events in the coming year`,
      );
    }
  }
  return joinSpans(busy);
}

function parseCalendars(text: string): ICAL.Component[] {
  if (!/^BEGIN:VCALENDAR/i.test(text.trimStart())) throw new Error("It is not an iCalendar file");
  const parsed = ICAL.parse(text.trim());
  const calendars = typeof parsed[0] === "string" ? [parsed] : parsed;
  return calendars.map((calendar: unknown[]) => new ICAL.Component(calendar));
}

/** It stands in for one occurrence of a repeating event. */
function isChange(event: ICAL.Component): boolean {
  return event.hasProperty("recurrence-id");
}

function blocksTime(event: ICAL.Component): boolean {
  const word = (name: string): string =>
    String(event.getFirstPropertyValue(name)).trim().toUpperCase();
  return word("status") !== "CANCELLED" && word("transp") !== "TRANSPARENT";
}

/** A time as written: its wall clock, counted as if in UTC, and how to turn that into an instant. */
interface Written {
  wall: number;
  isDate: boolean;
  instantOf(wall: number): number;
}

function written(time: ICAL.Time, property: ICAL.Property, fallbackZone: string): Written {
  const { year, month, day, hour, minute, second, isDate, zone } = time;
  const wall = Date.UTC(year, month - 1, day, hour, minute, second);
  if (zone === ICAL.Timezone.utcTimezone) return { wall, isDate, instantOf: (utc) => utc };

  // A zone that the file defines, such as Outlook's "India Standard Time".
  if (!isDate && zone !== ICAL.Timezone.localTimezone) {
    const offsetAt = (at: number): number =>
      zone.utcOffset(ICAL.Time.fromJSDate(new Date(at), true));
    return { wall, isDate, instantOf: (at) => at - offsetAt(at) * SECOND };
  }

  const name = (!isDate && property.getFirstParameter("tzid")) || fallbackZone;
  return {
    wall,
    isDate,
    instantOf: (at) => instantAt(Math.floor(at / DAY), (at % DAY) / MINUTE, name),
  };
}

function timesIn(event: ICAL.Component, name: string, timeZone: string): Written[] {
  return event
    .getAllProperties(name)
    .flatMap((property) =>
      property.getValues().map((value) => written(value.start ?? value, property, timeZone)),
    );
}

function occurrencesOf(event: ICAL.Component, changes: ICAL.Component[], reading: Reading): Span[] {
  const { timeZone } = reading;
  const [first] = timesIn(event, "dtstart", timeZone);
  if (!first) return [];

  const length = lengthOf(event, first, timeZone);
  const left = [
    ...timesIn(event, "exdate", timeZone),
    ...changes.flatMap((change) => timesIn(change, "recurrence-id", timeZone)),
  ];
  const leftInstants = new Set(left.map((time) => time.instantOf(time.wall)));
  const leftDays = new Set(left.filter((time) => time.isDate).map((time) => time.wall / DAY));

  return [first, ...repeatsOf(event, first, length, reading), ...timesIn(event, "rdate", timeZone)]
    .filter(({ wall }) => !leftDays.has(Math.floor(wall / DAY)))
    .map(({ wall, isDate, instantOf }) => ({
      start: instantOf(wall),
      // A whole day runs to the next midnight, however long the clocks make it.
      end: isDate ? instantOf(wall + length) : instantOf(wall) + length,
    }))
    .filter(({ start }) => !leftInstants.has(start));
}

function lengthOf(event: ICAL.Component, start: Written, timeZone: string): number {
  const [end] = timesIn(event, "dtend", timeZone);
  const duration = event.getFirstPropertyValue("duration") as ICAL.Duration | null;
  const stated = (duration?.toSeconds() ?? 0) * SECOND;

  if (start.isDate) return Math.max(DAY, end ? end.wall - start.wall : stated);
  return end ? end.instantOf(end.wall) - start.instantOf(start.wall) : stated;
}

/** Rules are expanded on the wall clock, so that a 9:00 meeting stays at 9:00 when clocks change. */
function repeatsOf(
  event: ICAL.Component,
  first: Written,
  length: number,
  reading: Reading,
): Written[] {
  return event.getAllProperties("rrule").flatMap((property) => {
    const rule = (property.getFirstValue() as ICAL.Recur).clone();
    const until = rule.until && written(rule.until, property, reading.timeZone);
    const [from, to] = [
      reading.start - length - DAY,
      Math.min(reading.end, until?.wall ?? Infinity) + DAY,
    ];
    if (to < from || to < first.wall) return [];

    const endsInUtc = rule.until?.zone === ICAL.Timezone.utcTimezone;
    const isInTime = (wall: number): boolean => {
      if (!until) return true;
      if (until.isDate) return wall < until.wall + DAY;
      return (endsInUtc ? first.instantOf(wall) : wall) <= until.wall;
    };

    rule.until = null;
    const start = new Date(first.wall).toISOString().replace(/[-:]|\.\d+/g, "");
    return new RRuleTemporal({
      rruleString: `DTSTART:${start}\nRRULE:${rule}`,
      maxIterations: MOST_OCCURRENCES,
    })
      .between(new Date(from), new Date(to), true)
      .map((occurrence) => ({ ...first, wall: occurrence.epochMilliseconds }))
      .filter(({ wall }) => isInTime(wall));
  });
}
