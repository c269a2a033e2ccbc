import ICAL from "ical.js";
import { formatNumber } from "~/common/numbers";
import { joinSpans, type Span } from "../scheduling/spans";
import { blocksTime, MOST_OCCURRENCES, occurrencesOf, type Reading } from "./icalendar-events";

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
  try {
    // The parser takes "BEGIN:VEVENT " for another kind of component, and would find no events.
    const lines = text
      .trim()
      .replace(/\r\n?/g, "\n")
      .replace(/\n[ \t]/g, "")
      .split("\n");
    const parsed = ICAL.parse(lines.map((line) => line.trimEnd()).join("\n"));
    const calendars = typeof parsed[0] === "string" ? [parsed] : parsed;
    return calendars.map((calendar: unknown[]) => new ICAL.Component(calendar));
  } catch (cause) {
    throw new Error(`The file is damaged: ${(cause as Error).message}`, { cause });
  }
}

/** It stands in for one occurrence of a repeating event. */
function isChange(event: ICAL.Component): boolean {
  return event.hasProperty("recurrence-id");
}
