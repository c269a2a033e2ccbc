import { z } from "zod";
import { daysInMonth } from "~/common/calendar-days";
import { idField } from "~/common/fields";
import { parseTypedNumber } from "~/common/numbers";
import type { Pattern } from "../scheduling/recurrence";
import { ORDINAL_WEEKS } from "../scheduling/wording";
import {
  dateField,
  END_BEFORE_START,
  NO_WEEKDAY,
  objection,
  oneOfField,
  revisionField,
  timeField,
  WEEKDAYS,
  weekdaysField,
} from "./fields";

export const REPEATS = {
  none: "Does not repeat",
  daily: "Daily",
  weekly: "Weekly",
  monthly: "Monthly",
  yearly: "Yearly",
} as const;

/** Checked later, and only if the chosen pattern uses it: the other patterns' fields are hidden. */
const typedField = z.string().max(40, "That is too long").optional();

const slotFields = z.object({
  /** Absent for a new slot. */
  ruleId: idField.optional(),
  /** Whether an edit to a repeating slot is for this date alone. */
  scope: z.enum(["date", "series"], { message: "Choose which dates to change" }).default("series"),
  date: dateField,
  from: timeField,
  to: timeField,
  repeat: z
    .enum(Object.keys(REPEATS) as [Pattern["type"]], { message: "Choose how it repeats" })
    .default("none"),
  interval: typedField,
  selectedDays: weekdaysField,
  monthlyBy: z.enum(["day", "weekday"], { message: "Choose a day or a weekday" }).default("day"),
  dayOfMonth: typedField,
  ordinalWeek: oneOfField([...ORDINAL_WEEKS.keys()], "Choose a week of the month").default(1),
  ordinalWeekday: oneOfField(WEEKDAYS, "Choose a day of the week").default(0),
  yearlyMonth: oneOfField([...Array(12).keys()], "Choose a month").default(0),
  yearlyDay: typedField,
  ends: z.enum(["default", "date", "never"], { message: "Choose when it ends" }).default("default"),
  endDate: typedField,
  revision: revisionField,
});

type SlotFields = z.output<typeof slotFields>;

export const timeSlotSchema = slotFields.transform((fields, context) => {
  const { ruleId, scope, date, from, to, revision } = fields;
  if (to <= from) objection(context, ["to"], END_BEFORE_START);

  const once = fields.repeat === "none" || scope === "date";
  const pattern: Pattern = once
    ? { type: "none" }
    : { type: fields.repeat, ...readRepetition(fields, context), ...readEnding(fields, context) };
  return { ruleId, scope, date, from, to, pattern, revision };
});

function readRepetition(fields: SlotFields, context: z.RefinementCtx): Omit<Pattern, "type"> {
  function count(
    name: "interval" | "dayOfMonth" | "yearlyDay",
    most: number,
    what: string,
  ): number {
    const typed = fields[name]?.trim();
    if (!typed) return name === "interval" ? 1 : Number(fields.date.slice(8));

    const value = parseTypedNumber(typed) ?? 0;
    if (Number.isInteger(value) && value >= 1 && value <= most) return value;
    return objection(context, [name], `${what} must be a whole number from 1 to ${most}`);
  }

  const { repeat, selectedDays, ordinalWeek, ordinalWeekday, yearlyMonth } = fields;
  const interval = count("interval", 30, "The interval");

  if (repeat === "weekly") {
    if (selectedDays.length === 0) objection(context, ["selectedDays"], NO_WEEKDAY);
    return { interval, selectedDays };
  }
  if (repeat === "monthly") {
    return fields.monthlyBy === "weekday"
      ? { interval, ordinalWeek, ordinalWeekday }
      : { interval, dayOfMonth: count("dayOfMonth", 31, "The day of the month") };
  }
  if (repeat === "yearly") {
    // Measured in a leap year, so that 31 April is described as the 30th and 29 February stays.
    const yearlyDay = Math.min(count("yearlyDay", 31, "The day"), daysInMonth(2000, yearlyMonth));
    return { interval, yearlyMonth, yearlyDay };
  }
  return { interval };
}

function readEnding(
  { ends, endDate = "", date }: SlotFields,
  context: z.RefinementCtx,
): Omit<Pattern, "type"> {
  if (ends === "never") return { neverEnds: true };
  if (ends === "default") return {};

  if (!dateField.safeParse(endDate).success)
    return objection(context, ["endDate"], "Enter the end date");
  if (endDate < date)
    return objection(context, ["endDate"], "The end date cannot be before the start date");
  return { endDate };
}
