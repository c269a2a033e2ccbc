import type { ChangeEvent, ReactElement } from "react";
import { WEEKDAY_NAMES } from "~/common/time";
import { ChoiceGroup } from "~/ui/form/choice-fields";
import type { AnyField } from "~/ui/form/field";
import { LongSelectField } from "~/ui/form/long-select-field";
import { minuteOf, timeOf } from "../../scheduling/availability";
import { CLOCK_LABELS } from "../../scheduling/wording";

const TIMES = CLOCK_LABELS.map((label, quarter) => ({ value: timeOf(quarter * 15), label }));
const STARTS = TIMES.slice(0, -1);
const ENDS = TIMES.slice(1);

export function TimeFields({ from, to }: { from: AnyField; to: AnyField }): ReactElement {
  function keepEndAfterStart({ target: start }: ChangeEvent<HTMLSelectElement>): void {
    const end = start.form?.elements.namedItem(to.name) as HTMLSelectElement;
    if (end.value > start.value) return;
    end.value = timeOf(minuteOf(start.value) + 15);
    end.dispatchEvent(new Event("input", { bubbles: true }));
  }

  return (
    <div className="grid flex-1 grid-cols-2 gap-3">
      <LongSelectField field={from} label="From" choices={STARTS} onChange={keepEndAfterStart} />
      <LongSelectField field={to} label="To" choices={ENDS} />
    </div>
  );
}

const DAYS = WEEKDAY_NAMES.map((name, day) => ({ value: String(day), label: name.slice(0, 3) }));

export function WeekdaysField({ field, label }: { field: AnyField; label: string }): ReactElement {
  return (
    <div className="[&_.chip]:w-14 [&_.chip]:justify-center [&_.chip]:px-0">
      <ChoiceGroup field={field} label={label} type="checkbox" choices={DAYS} />
    </div>
  );
}
