import type { ReactElement } from "react";
import { addMonths, dayOf, monthLabel, weekdayOf } from "~/common/calendar-days";
import { WEEKDAY_NAMES } from "~/common/time";
import { Icon } from "~/ui/icon";

export interface CalendarDay {
  href: string;
  /** Follows the date in the link's name, as in "2 time slots". */
  note?: string;
  /** The default is "open", which is filled in. */
  look?: "open" | "plain" | "struck";
}

export interface MonthCalendarProps {
  /** 2027-03 */
  month: string;
  /** 2027-03-02, as is `selected`. */
  today: string;
  selected?: string | null;
  /** Null where a month cannot be visited. */
  monthHref(month: string): string | null;
  /** Null where a date cannot be chosen. */
  day(date: string): CalendarDay | null;
}

const LOOKS = {
  open: "calendar-day bg-berry-soft font-semibold text-berry hover:border-berry",
  plain: "calendar-day hover:bg-soft",
  struck: "calendar-day bg-soft text-muted line-through hover:border-edge",
  selected: "calendar-day bg-berry font-semibold text-on-berry outline-offset-1",
};

export function MonthCalendar(props: MonthCalendarProps): ReactElement {
  const { month, today, selected, monthHref, day } = props;
  const label = monthLabel(month);
  const first = dayOf(`${month}-01`);
  const length = dayOf(`${addMonths(month, 1)}-01`) - first;
  const blanks = weekdayOf(first);

  function cell(number: number, weekday: string): ReactElement | null {
    if (number < 1 || number > length) return null;
    const date = `${month}-${String(number).padStart(2, "0")}`;
    const current = date === today ? "date" : undefined;
    const link = day(date);
    if (!link) {
      return (
        <span className="calendar-day text-muted" aria-current={current}>
          {number}
        </span>
      );
    }

    const notes = [link.note, date === selected && "selected"].filter(Boolean);
    return (
      <a
        href={link.href}
        className={LOOKS[date === selected ? "selected" : (link.look ?? "open")]}
        aria-label={[weekday, `${number} ${label}`, ...notes].join(", ")}
        aria-current={current}
        data-keep-scroll
        data-replace
      >
        {number}
      </a>
    );
  }

  return (
    <div className="relative">
      <div className="absolute top-0 -right-1 flex">
        <MonthLink
          href={monthHref(addMonths(month, -1))}
          label="Previous month"
          icon="chevron-left"
        />
        <MonthLink href={monthHref(addMonths(month, 1))} label="Next month" icon="chevron-right" />
      </div>
      <table className="w-full table-fixed text-center">
        <caption
          className="h-11 pl-1 text-left font-display leading-11 font-semibold"
          aria-live="polite"
        >
          {label}
        </caption>
        <thead className="text-xs text-muted">
          <tr className="h-8">
            {WEEKDAY_NAMES.map((name) => (
              <th key={name} scope="col" aria-label={name}>
                {name[0]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {Array.from({ length: Math.ceil((blanks + length) / 7) }, (_, week) => (
            <tr key={week}>
              {WEEKDAY_NAMES.map((name, weekday) => (
                <td key={name} className="p-px">
                  {cell(week * 7 + weekday + 1 - blanks, name)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function MonthLink(props: {
  href: string | null;
  label: string;
  icon: "chevron-left" | "chevron-right";
}): ReactElement {
  const { href, label, icon } = props;
  return href ? (
    <a href={href} className="icon-button" aria-label={label} data-keep-scroll data-replace>
      <Icon name={icon} />
    </a>
  ) : (
    <span className="grid size-11 place-items-center opacity-25">
      <Icon name={icon} />
    </span>
  );
}
