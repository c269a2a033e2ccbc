import type { ReactElement } from "react";
import type { z } from "zod";
import { dayOf, fullDateLabel, weekdayOf } from "~/common/calendar-days";
import { HOUR, zoneOffset } from "~/common/time";
import { ChoiceGroup } from "~/ui/form/choice-fields";
import { Form, Submit } from "~/ui/form/form";
import { useOperationForm } from "~/ui/form/use-operation-form";
import { useShell } from "~/ui/shell-context";
import { timeSlotSchema } from "../../forms/time-slot";
import { calendarPath } from "../../paths";
import { timeOf, type Rule } from "../../scheduling/availability";
import { RevisionInput } from "../revision-input";
import { RepeatFields } from "./repeat-fields";
import { TimeFields } from "./time-fields";

export interface TimeSlotFormProps {
  date: string;
  today: string;
  rule?: Rule;
  revision?: string;
}

const SCOPES = [
  { value: "date", label: "Only this date" },
  { value: "series", label: "The whole series" },
];

export function TimeSlotForm({ date, today, rule, revision }: TimeSlotFormProps): ReactElement {
  const { now, timeZone } = useShell();
  const nextHour = (Math.floor((now + zoneOffset(now, timeZone)) / HOUR) % 24) + 1;
  // 09:00 to 10:00, unless that has gone by today.
  const from = Math.min(date === today ? Math.max(9, nextHour) : 9, 23) * 60;

  const form = useOperationForm(timeSlotSchema, {
    intent: "slot",
    defaultValue: {
      ...fieldsFor(date, rule ?? { from, to: from + 60, pattern: { type: "none" } }),
      revision,
    },
  });
  const { fields } = form;

  return (
    <Form
      form={form}
      values={{ date, ruleId: rule?.id }}
      preventScrollReset
      replace
      className="group/slot flex flex-col gap-4"
    >
      <RevisionInput form={form} latest={revision} />
      <p className="text-muted">{fullDateLabel(date)}</p>
      {rule && rule.pattern.type !== "none" && (
        <ChoiceGroup field={fields.scope} label="Change" type="radio" choices={SCOPES} />
      )}
      <TimeFields from={fields.from} to={fields.to} />
      <div className="group-has-[[name=scope][value=date]:checked]/slot:hidden">
        <RepeatFields fields={fields} earliestEnd={date} />
      </div>
      <div className="flex flex-wrap gap-2">
        <Submit>Save time slot</Submit>
        <a href={`${calendarPath({ date })}#calendar`} className="button" data-close>
          Cancel
        </a>
      </div>
    </Form>
  );
}

/** Whatever the rule does not say is suggested by the date. */
function fieldsFor(
  date: string,
  { from, to, pattern }: Pick<Rule, "from" | "to" | "pattern">,
): Partial<z.input<typeof timeSlotSchema>> {
  const weekday = weekdayOf(dayOf(date));
  const dayOfMonth = Number(date.slice(8));

  return {
    scope: "date",
    from: timeOf(from),
    to: timeOf(to),
    repeat: pattern.type,
    interval: String(pattern.interval ?? 1),
    selectedDays: pattern.selectedDays ?? [weekday],
    monthlyBy: pattern.ordinalWeek ? "weekday" : "day",
    dayOfMonth: String(pattern.dayOfMonth ?? dayOfMonth),
    ordinalWeek: pattern.ordinalWeek ?? Math.ceil(dayOfMonth / 7),
    ordinalWeekday: pattern.ordinalWeekday ?? weekday,
    yearlyMonth: pattern.yearlyMonth ?? Number(date.slice(5, 7)) - 1,
    yearlyDay: String(pattern.yearlyDay ?? dayOfMonth),
    ends: pattern.neverEnds ? "never" : pattern.endDate ? "date" : "default",
    endDate: pattern.endDate,
  };
}
