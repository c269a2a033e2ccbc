import { useLocation, useNavigate } from "@remix-run/react";
import type { ReactElement } from "react";
import { useHydrated } from "remix-utils/use-hydrated";
import { dayOf, fullDateLabel } from "~/common/calendar-days";
import { ActionButton } from "~/ui/action-button";
import { Dialog } from "~/ui/dialog";
import { Icon } from "~/ui/icon";
import type { ConfigurationPage } from "../../configuration-page.server";
import { calendarPath } from "../../paths";
import { daysOfRule, type Rule } from "../../scheduling/availability";
import { describeRule, lengthLabel, timesLabel } from "../../scheduling/wording";
import { useKeptFocus } from "../use-kept-focus";
import { TimeSlotForm } from "./time-slot-form";

/** The chosen date's time slots. The slot editor takes its place, or with script opens above it. */
export function DayPanel(page: ConfigurationPage): ReactElement {
  const { date, editor } = page.calendar;
  const hydrated = useHydrated();
  const navigate = useNavigate();
  const heading = useKeptFocus<HTMLHeadingElement>(useLocation().key);
  if (!date) return <p className="text-muted">Choose a date to see or add its time slots.</p>;

  const title = editor?.rule ? "Edit time slot" : "Add time slot";
  const form = editor && <TimeSlotForm {...editor} date={date} today={page.today} />;
  if (form && !hydrated) {
    return (
      <div id="slot-editor" className="rounded-[10px] border p-3">
        <h4 className="mb-2 font-semibold">{title}</h4>
        {form}
      </div>
    );
  }

  const day = dayOf(date);
  const rules = page.rules
    .filter((rule) => daysOfRule(rule, day, day).length > 0)
    .sort((one, other) => one.from - other.from);
  const isSkipped = page.skippedDates.includes(date);
  const editorHref = (slot: number | "new"): string =>
    calendarPath({ date, slot }) + (hydrated ? "" : "#slot-editor");

  return (
    <div className="flex flex-col gap-3">
      <h4 ref={heading} tabIndex={-1} className="font-semibold outline-none">
        {fullDateLabel(date)}
      </h4>
      {isSkipped && (
        <p className="text-muted">
          You skip this date. Sessions that are already booked on it go ahead.
        </p>
      )}
      {!isSkipped && rules.length === 0 && (
        <p className="text-muted">No time slots on this date.</p>
      )}
      {!isSkipped && (
        <ul className="flex flex-col gap-2 empty:hidden">
          {rules.map((rule) => (
            <SlotRow
              key={rule.id}
              rule={rule}
              date={date}
              editHref={editorHref(rule.id)}
              shortest={Math.min(...page.mentor.durations)}
            />
          ))}
        </ul>
      )}

      <div className="flex flex-wrap gap-2">
        {!isSkipped && (
          <a
            href={editorHref("new")}
            className="button button-soft button-small"
            data-keep-scroll
            data-replace
          >
            <Icon name="plus" className="size-4" />
            Add time slot
          </a>
        )}
        {(isSkipped || rules.length > 0) && (
          <ActionButton
            fields={{ intent: isSkipped ? "restore" : "skip", date }}
            className="button button-small"
          >
            {isSkipped ? "Restore this date" : "Skip this date"}
          </ActionButton>
        )}
      </div>

      {form && (
        <Dialog
          title={title}
          onClose={() =>
            navigate(calendarPath({ date }), { replace: true, preventScrollReset: true })
          }
        >
          {form}
        </Dialog>
      )}
    </div>
  );
}

function SlotRow(props: {
  rule: Rule;
  date: string;
  editHref: string;
  shortest: number;
}): ReactElement {
  const { rule, date, editHref, shortest } = props;
  const times = timesLabel(rule);
  const repeats = rule.pattern.type !== "none";
  const deletion = { intent: "delete-slot", ruleId: rule.id };
  const quiet = "button button-quiet button-small px-3";

  return (
    <li className="rounded-[10px] border p-3 pb-1">
      <p className="flex flex-wrap items-center gap-2 font-medium tabular-nums">
        {times} <span className="badge">{lengthLabel(rule.to - rule.from)}</span>
      </p>
      <p className="text-sm text-muted">{describeRule(rule)}</p>
      {rule.to - rule.from < shortest && (
        <p className="text-sm text-saffron-ink">
          On its own, this is too short for your shortest session.
        </p>
      )}
      <div className="-ml-3 flex flex-wrap">
        <a
          href={editHref}
          aria-label={`Edit ${times}`}
          className={`${quiet} text-berry`}
          data-keep-scroll
          data-replace
        >
          Edit
        </a>
        {repeats && (
          <ActionButton
            fields={{ ...deletion, date }}
            aria-label={`Delete this date of ${times}`}
            className={quiet}
          >
            Delete this date
          </ActionButton>
        )}
        <ActionButton
          fields={deletion}
          aria-label={`${repeats ? "Delete series" : "Delete"} ${times}`}
          className={quiet}
        >
          {repeats ? "Delete series" : "Delete"}
        </ActionButton>
      </div>
    </li>
  );
}
