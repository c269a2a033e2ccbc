import type { ReactElement, ReactNode } from "react";
import { fullDateLabel } from "~/common/calendar-days";
import { localDate, zoneLabel } from "~/common/time";
import type { Answer } from "../answers";
import { minutesOf, timeRange } from "../wording";

export type Fact = [name: string, value: ReactNode];

/** Facts with no value are left out. */
export function Facts({ facts }: { facts: Fact[] }): ReactElement {
  return (
    <dl className="grid grid-cols-[5.25rem_minmax(0,1fr)] sm:grid-cols-[7.5rem_minmax(0,1fr)] gap-x-3 gap-y-2.5 text-[0.9375rem]">
      {facts
        .filter(([, value]) => value)
        .map(([name, value], index) => (
          <div key={index} className="col-span-2 grid grid-cols-subgrid">
            <dt className="text-muted" dir="auto">
              {name}
            </dt>
            <dd className="prose-text font-medium" dir="auto">
              {value}
            </dd>
          </div>
        ))}
    </dl>
  );
}

export function timeFacts(span: { startsAt: number; endsAt: number }, timeZone: string): Fact[] {
  const time = (
    <>
      {timeRange(span, timeZone)}{" "}
      <span className="block text-sm font-normal text-muted">
        {zoneLabel(span.startsAt, timeZone)}
      </span>
    </>
  );
  return [
    ["Date", fullDateLabel(localDate(span.startsAt, timeZone))],
    ["Time", time],
    ["Duration", `${minutesOf(span)} minutes`],
  ];
}

export function typedFacts(typed: {
  description: string;
  answers: Answer[];
  guests: string[];
  hiddenGuestCount?: number;
}): Fact[] {
  const hidden = typed.hiddenGuestCount ? [`${typed.hiddenGuestCount} invited by the mentor`] : [];
  return [
    ["Description", typed.description],
    ...typed.answers.map(({ question, answer }): Fact => [question, answer]),
    ["Guests", [...typed.guests, ...hidden].join("\n")],
  ];
}
