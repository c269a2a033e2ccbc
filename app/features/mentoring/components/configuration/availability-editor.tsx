import type { ReactElement } from "react";
import { useHydrated } from "remix-utils/use-hydrated";
import { addMonths, dateLabel, dateOf, dayOf, isDate } from "~/common/calendar-days";
import { plural } from "~/common/numbers";
import { Confirmation } from "~/ui/confirmation";
import { DialogLink } from "~/ui/dialog";
import type { ConfigurationPage } from "../../configuration-page.server";
import { calendarPath, CLEAR_ALL_PATH } from "../../paths";
import { windowsBetween } from "../../scheduling/availability";
import { MonthCalendar, type CalendarDay } from "../month-calendar";
import { DayPanel } from "./day-panel";
import { WeeklyHoursForm } from "./weekly-hours";

const MOST_DATE_TABS = 7;

export const CLEAR_ALL_TITLE = "Clear all availability?";

export function ClearAllConfirmation(): ReactElement {
  return (
    <Confirmation
      action={CLEAR_ALL_PATH}
      text="This deletes your weekly hours, every time slot and every skipped date. Sessions that are already booked go ahead."
      confirmLabel="Clear All"
      cancelHref={calendarPath({})}
    />
  );
}

export function AvailabilityEditor(page: ConfigurationPage): ReactElement {
  return (
    <>
      {/* The calendar can change the weekly hours too, and the form must then show the new ones. */}
      <WeeklyHoursForm key={page.revision} {...page} />
      <div id="calendar" className="mt-2 flex flex-col gap-3 border-t pt-4">
        <div className="flex items-start justify-between gap-3">
          <div>
            <h3>Calendar</h3>
            <p className="text-sm text-muted">
              For single dates and other patterns. Changes here are saved at once.
            </p>
          </div>
          {page.rules.length > 0 && (
            <DialogLink
              href={CLEAR_ALL_PATH}
              label="Clear All"
              title={CLEAR_ALL_TITLE}
              className="button button-danger button-small shrink-0"
            >
              <ClearAllConfirmation />
            </DialogLink>
          )}
        </div>
        <Month {...page} />
        <DayPanel {...page} />
      </div>
    </>
  );
}

function Month(page: ConfigurationPage): ReactElement {
  const { today, skippedDates, calendar } = page;
  const { month } = calendar;
  // Without script every link loads the page afresh, and should open it at the calendar.
  const anchor = useHydrated() ? "" : "#calendar";

  const first = Math.max(dayOf(`${month}-01`), dayOf(today));
  const windows = windowsBetween(page, first, dayOf(`${addMonths(month, 1)}-01`) - 1);
  const counts = new Map<string, number>();
  for (const date of windows.map(({ day }) => dateOf(day)).sort()) {
    counts.set(date, (counts.get(date) ?? 0) + 1);
  }

  // The tabs begin just before the chosen date, so that it is in view on a phone.
  const previous = [...counts.keys()].findLastIndex((date) => date < (calendar.date ?? ""));
  const nearby = [...counts].slice(Math.max(previous, 0)).slice(0, MOST_DATE_TABS);

  function day(date: string): CalendarDay | null {
    if (date < today) return null;
    const href = calendarPath({ date }) + anchor;
    if (skippedDates.includes(date)) return { href, note: "skipped", look: "struck" };
    const count = counts.get(date) ?? 0;
    return { href, note: plural(count, "time slot"), look: count > 0 ? "open" : "plain" };
  }

  return (
    <>
      <MonthCalendar
        month={month}
        today={today}
        selected={calendar.date}
        monthHref={(other) =>
          other >= today.slice(0, 7) && isDate(`${other}-01`)
            ? calendarPath({ month: other }) + anchor
            : null
        }
        day={day}
      />
      <nav
        aria-label="Dates with time slots"
        className="flex overflow-x-auto border-b empty:hidden"
      >
        {nearby.map(([date, count]) => (
          <a
            key={date}
            href={calendarPath({ date }) + anchor}
            className="tab"
            aria-current={date === calendar.date || undefined}
            data-keep-scroll
            data-replace
          >
            {`${dateLabel(date).replace(/( ...).*/, "$1")} `}
            <span className="badge">{plural(count, "slot")}</span>
          </a>
        ))}
      </nav>
    </>
  );
}
