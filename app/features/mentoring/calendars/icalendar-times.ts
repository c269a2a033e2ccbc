import ICAL from "ical.js";
import { DAY, MINUTE, SECOND } from "~/common/time";
import { instantAt } from "../scheduling/zone-clock";

/** A time as an iCalendar file writes it. */
export interface Written {
  /** Its wall clock, counted as if in UTC. */
  wall: number;
  isDate: boolean;
  /** Set on a period, which brings its own. */
  length?: number;
  /** Turns any wall clock of the same zone into an instant. */
  instantOf(wall: number): number;
}

export function wallOf({ year, month, day, hour, minute, second }: ICAL.Time): number {
  return Date.UTC(year, month - 1, day, hour, minute, second);
}

/** `ownZone` is for whole days, and for times that name no zone. */
export function timesIn(event: ICAL.Component, name: string, ownZone: string): Written[] {
  return event.getAllProperties(name).flatMap((property) =>
    property.getValues().map((value: ICAL.Time | ICAL.Period) => {
      const isPeriod = value instanceof ICAL.Period;
      const time = isPeriod ? value.start : value;
      const zoneName = (!time.isDate && property.getFirstParameter("tzid")) || ownZone;
      return {
        wall: wallOf(time),
        isDate: time.isDate,
        length: isPeriod ? value.getDuration().toSeconds() * SECOND : undefined,
        instantOf: clockOf(time, zoneName),
      };
    }),
  );
}

function clockOf({ zone, isDate }: ICAL.Time, zoneName: string): Written["instantOf"] {
  // UTC, or a zone that the file defines, such as Outlook's "India Standard Time".
  if (!isDate && zone !== ICAL.Timezone.localTimezone) {
    return (wall) => wall - zone.utcOffset(ICAL.Time.fromJSDate(new Date(wall), true)) * SECOND;
  }
  return (wall) => {
    const day = Math.floor(wall / DAY);
    return instantAt(day, (wall - day * DAY) / MINUTE, zoneName);
  };
}

export function instantOf(time: Written): number {
  return time.instantOf(time.wall);
}

export function lengthOf(event: ICAL.Component, start: Written, ownZone: string): number {
  const [end] = timesIn(event, "dtend", ownZone);
  const duration = event.getFirstPropertyValue("duration") as ICAL.Duration | null;
  const stated = (duration?.toSeconds() ?? 0) * SECOND;

  if (start.isDate) return Math.max(DAY, end ? end.wall - start.wall : stated);
  return end ? instantOf(end) - instantOf(start) : stated;
}
