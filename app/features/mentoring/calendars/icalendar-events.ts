import ICAL from "ical.js";
import { RRuleTemporal } from "rrule-temporal";
import { DAY } from "~/common/time";
import type { Span } from "../scheduling/spans";
import { instantOf, lengthOf, timesIn, wallOf, type Written } from "./icalendar-times";

export interface Reading extends Span {
  /** The calendar owner's. */
  timeZone: string;
}

export const MOST_OCCURRENCES = 50_000;

export function blocksTime(event: ICAL.Component): boolean {
  const word = (name: string): string =>
    String(event.getFirstPropertyValue(name)).trim().toUpperCase();
  return word("status") !== "CANCELLED" && word("transp") !== "TRANSPARENT";
}

/** `changes` stand in for single occurrences, which are therefore left out. */
export function occurrencesOf(
  event: ICAL.Component,
  changes: ICAL.Component[],
  reading: Reading,
): Span[] {
  const { timeZone } = reading;
  const [first] = timesIn(event, "dtstart", timeZone);
  if (!first) return [];

  const usualLength = lengthOf(event, first, timeZone);
  const left = [
    ...timesIn(event, "exdate", timeZone),
    ...changes.flatMap((change) => timesIn(change, "recurrence-id", timeZone)),
  ];
  const leftInstants = new Set(left.map(instantOf));
  const leftDays = new Set(left.filter((time) => time.isDate).map((time) => time.wall / DAY));

  const spans = [
    first,
    ...repeatsOf(event, first, usualLength, reading),
    ...timesIn(event, "rdate", timeZone),
  ]
    .filter(({ wall }) => !leftDays.has(Math.floor(wall / DAY)))
    .map((time) => {
      const { wall, isDate, length = usualLength } = time;
      const start = instantOf(time);
      // A whole day runs to the next midnight, however long the clocks make it.
      return { start, end: isDate ? time.instantOf(wall + length) : start + length };
    })
    .filter(({ start }) => !leftInstants.has(start));
  return withLastingChanges(spans, changes, timeZone);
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
    const { until } = rule;
    const last = until ? wallOf(until) + (until.isDate ? DAY - 1 : 0) : Infinity;
    const endsInUtc = until?.zone === ICAL.Timezone.utcTimezone;
    rule.until = null;

    const [from, to] = [reading.start - length - DAY, Math.min(reading.end, last) + DAY];
    if (to < from || to < first.wall) return [];
    return expand(rule, first.wall, from, to)
      .filter((wall) => (endsInUtc ? first.instantOf(wall) : wall) <= last)
      .map((wall) => ({ ...first, wall }));
  });
}

function expand(rule: ICAL.Recur, firstWall: number, from: number, to: number): number[] {
  const start = new Date(firstWall).toISOString().replace(/[-:]|\.\d+/g, "");
  try {
    return new RRuleTemporal({
      rruleString: `DTSTART:${start}\nRRULE:${rule}`,
      maxIterations: MOST_OCCURRENCES,
    })
      .between(new Date(from), new Date(to), true)
      .map((occurrence) => occurrence.epochMilliseconds);
  } catch (cause) {
    throw new Error(`An event repeats too often, or by a rule that is not valid (${rule})`, {
      cause,
    });
  }
}

/** Applies "this and all later occurrences" changes. */
function withLastingChanges(spans: Span[], changes: ICAL.Component[], timeZone: string): Span[] {
  const lasting = changes
    .filter(
      (change) =>
        change.getFirstProperty("recurrence-id")?.getFirstParameter("range") === "THISANDFUTURE",
    )
    .flatMap((change) => {
      const [old] = timesIn(change, "recurrence-id", timeZone);
      const [moved = old] = timesIn(change, "dtstart", timeZone);
      return old && moved ? [{ change, moved, since: instantOf(old) }] : [];
    })
    .sort((one, other) => one.since - other.since);

  return spans.flatMap((span) => {
    const latest = lasting.findLast(({ since }) => since <= span.start);
    if (!latest) return [span];

    const { change, moved, since } = latest;
    const start = span.start + instantOf(moved) - since;
    return blocksTime(change) ? [{ start, end: start + lengthOf(change, moved, timeZone) }] : [];
  });
}
