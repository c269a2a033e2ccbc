import { z } from "zod";
import { isDate } from "~/common/calendar-days";
import { wholeNumberField } from "~/common/fields";
import { minuteOf } from "../scheduling/availability";

/** Names what the form was filled from, so that a change made meanwhile is noticed. */
export const revisionField = z.string().max(64).optional();

export const CONFLICT =
  "This was changed in another tab or on another device, so nothing was saved. Save again to replace that change, or cancel to see it.";

export const switchField = z.boolean({ message: "Tick the box or leave it empty" }).default(false);

const BAD_TIME = "Choose a time on the quarter hour";
export const END_BEFORE_START = "End time must be after start time.";

/** Gives minutes from midnight. */
export const timeField = z
  .string({ message: BAD_TIME })
  .regex(/^(([01]\d|2[0-3]):(00|15|30|45)|24:00)$/, BAD_TIME)
  .transform(minuteOf);

const BAD_DATE = "Enter a real date before the year 2100";
export const dateField = z.string({ message: BAD_DATE }).refine(isDate, BAD_DATE);

/** Left blank, it is the least. */
export function countField(
  least: number,
  most: number,
  message: string,
): z.ZodType<number, z.ZodTypeDef, string | undefined> {
  return wholeNumberField({ least, most, message })
    .optional()
    .transform((count) => count ?? least);
}

export function oneOfField(
  choices: readonly number[],
  message: string,
): z.ZodType<number, z.ZodTypeDef, number> {
  return z.number({ message }).refine((value) => choices.includes(value), message);
}

/** Gives each choice once, in ascending order. */
export function someOfField(
  choices: readonly number[],
  message: string,
): z.ZodType<number[], z.ZodTypeDef, number[] | undefined> {
  return z
    .array(oneOfField(choices, message), { message })
    .default([])
    .transform((chosen) => choices.filter((choice) => chosen.includes(choice)));
}

export const WEEKDAYS = [0, 1, 2, 3, 4, 5, 6];
export const NO_WEEKDAY = "Choose at least one day of the week";
export const weekdaysField = someOfField(WEEKDAYS, "Choose days of the week");

/** Adds an error to a field from inside a refinement or a transform. */
export function objection(
  context: z.RefinementCtx,
  path: (string | number)[],
  message: string,
): never {
  context.addIssue({ code: "custom", path, message });
  return z.NEVER;
}
