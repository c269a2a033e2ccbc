import type { ReactElement } from "react";
import type { z } from "zod";
import { MONTH_NAMES, WEEKDAY_NAMES } from "~/common/time";
import { ChoiceGroup, SelectField, type Choice } from "~/ui/form/choice-fields";
import { TextField } from "~/ui/form/text-fields";
import type { OperationForm } from "~/ui/form/use-operation-form";
import { REPEATS, type timeSlotSchema } from "../../forms/time-slot";
import { ORDINAL_WEEKS } from "../../scheduling/wording";
import { WeekdaysField } from "./time-fields";

const choicesOf = (entries: Iterable<[string | number, string]>): Choice[] =>
  [...entries].map(([value, label]) => ({ value: String(value), label }));

const CHOICES = {
  repeat: choicesOf(Object.entries(REPEATS)),
  monthlyBy: choicesOf(Object.entries({ day: "A day of the month", weekday: "A weekday" })),
  week: choicesOf(ORDINAL_WEEKS).map((week) => ({ ...week, label: `The ${week.label}` })),
  weekday: choicesOf(WEEKDAY_NAMES.entries()),
  month: choicesOf(MONTH_NAMES.entries()),
  ends: choicesOf(
    Object.entries({ default: "After the usual time", date: "On a date", never: "Never ends" }),
  ),
};

const NUMERIC = { inputMode: "numeric", autoComplete: "off" } as const;

export interface RepeatFieldsProps {
  fields: OperationForm<z.input<typeof timeSlotSchema>>["fields"];
  earliestEnd: string;
}

/** Styles alone show the fields of the chosen pattern, so they follow the choice without script. */
export function RepeatFields({ fields, earliestEnd }: RepeatFieldsProps): ReactElement {
  return (
    <div className="group flex flex-col gap-4">
      <SelectField field={fields.repeat} label="Repeat" choices={CHOICES.repeat} />

      <div className="flex flex-col gap-4 group-has-[[value=none]:checked]:hidden">
        <TextField
          field={fields.interval}
          label={
            <>
              Every how many{" "}
              <span className="hidden group-has-[[value=daily]:checked]:inline">days</span>
              <span className="hidden group-has-[[value=weekly]:checked]:inline">weeks</span>
              <span className="hidden group-has-[[value=monthly]:checked]:inline">months</span>
              <span className="hidden group-has-[[value=yearly]:checked]:inline">years</span>
            </>
          }
          className="input max-w-24"
          {...NUMERIC}
        />

        <div className="hidden group-has-[[value=weekly]:checked]:block">
          <WeekdaysField field={fields.selectedDays} label="On these days" />
        </div>

        <div className="hidden flex-col gap-4 group-has-[[value=monthly]:checked]:flex">
          <ChoiceGroup
            field={fields.monthlyBy}
            label="Falls on"
            type="radio"
            choices={CHOICES.monthlyBy}
          />
          <div className="group-has-[[value=weekday]:checked]:hidden">
            <TextField
              field={fields.dayOfMonth}
              label="Day of the month"
              hint="A month that is too short uses its last day."
              className="input max-w-24"
              {...NUMERIC}
            />
          </div>
          <div className="hidden grid-cols-2 gap-3 group-has-[[value=weekday]:checked]:grid">
            <SelectField field={fields.ordinalWeek} label="Which one" choices={CHOICES.week} />
            <SelectField
              field={fields.ordinalWeekday}
              label="Day of the week"
              choices={CHOICES.weekday}
            />
          </div>
        </div>

        <div className="hidden grid-cols-2 gap-3 group-has-[[value=yearly]:checked]:grid">
          <TextField field={fields.yearlyDay} label="Day" {...NUMERIC} />
          <SelectField field={fields.yearlyMonth} label="Month" choices={CHOICES.month} />
        </div>

        <SelectField
          field={fields.ends}
          label="Ends"
          hint="The usual time is 30 days for daily, 90 for weekly, 365 for monthly and 5 years for yearly."
          choices={CHOICES.ends}
        />
        <div className="hidden group-has-[[value=date]:checked]:block">
          <TextField field={fields.endDate} label="End date" type="date" min={earliestEnd} />
        </div>
      </div>
    </div>
  );
}
