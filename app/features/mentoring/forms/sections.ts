import { z } from "zod";
import { optionalLineField, optionalTextField } from "~/common/fields";
import { fitsIn, tidyLine } from "~/common/text";
import { DURATIONS, HOUR_CHOICES, QUESTION_TYPES, type Question } from "../configuration";
import {
  countField,
  END_BEFORE_START,
  NO_WEEKDAY,
  objection,
  oneOfField,
  revisionField,
  someOfField,
  switchField,
  timeField,
  weekdaysField,
} from "./fields";

export const NO_DURATION = "Please configure at least one allowed duration before saving.";
export const NO_TIME_SLOT = "Please add at least one time slot before saving.";

export const MOST_WEEKLY_ROWS = 14;
export const MOST_QUESTIONS = 20;
export const LONGEST_MESSAGE = 500;
const MOST_OPTIONS = 20;
const LONGEST_OPTION = 80;

const serviceFields = {
  price: countField(0, 1_00_000, "Enter the price in whole rupees, from 0 to ₹1,00,000"),
  durations: someOfField(DURATIONS, "Sessions last 15, 30, 45 or 60 minutes").refine(
    (durations) => durations.length > 0,
    NO_DURATION,
  ),
};

export const serviceSchema = z.object({ ...serviceFields, revision: revisionField });

/** One row with no day ticked means no weekly hours. Among several, it is a slip. */
const hoursField = z
  .array(z.object({ days: weekdaysField, from: timeField, to: timeField }))
  .max(MOST_WEEKLY_ROWS, `You can have at most ${MOST_WEEKLY_ROWS} sets of weekly hours`)
  .default([])
  .transform((rows, context) => {
    for (const [index, { days, from, to }] of rows.entries()) {
      if (to <= from) objection(context, [index, "to"], END_BEFORE_START);
      if (days.length === 0 && rows.length > 1) objection(context, [index, "days"], NO_WEEKDAY);
    }
    return rows.filter(({ days }) => days.length > 0);
  });

export const weeklyHoursSchema = z.object({ hours: hoursField, revision: revisionField });

export const quickStartSchema = z.object({
  ...serviceFields,
  hours: hoursField.refine((rows) => rows.length > 0, NO_TIME_SLOT),
});

const BAD_BUFFER = "The buffer must be from 0 to 60 minutes, in steps of 5";

export const windowSchema = z
  .object({
    maxAdvanceDays: countField(1, 365, "Maximum advance must be from 1 to 365 days"),
    minAdvanceHours: countField(0, 72, "Minimum notice must be from 0 to 72 hours"),
    bufferMinutes: countField(0, 60, BAD_BUFFER).refine((minutes) => minutes % 5 === 0, BAD_BUFFER),
    maxBookingsPerDay: countField(1, 50, "The daily booking limit must be from 1 to 50"),
    revision: revisionField,
  })
  .refine(({ maxAdvanceDays, minAdvanceHours }) => minAdvanceHours <= maxAdvanceDays * 24, {
    path: ["minAdvanceHours"],
    message: "Minimum notice cannot be longer than the maximum advance, or nobody could book",
  });

const questionField = z
  .object({
    label: optionalLineField({ label: "A question", most: 120 }),
    type: z
      .enum(Object.keys(QUESTION_TYPES) as [Question["type"]], { message: "Choose an answer type" })
      .default("text"),
    required: switchField,
    enabled: switchField,
    /** One on each line. */
    options: optionalTextField({ label: "The options", most: 2000 }),
  })
  .transform((question, context) => {
    const { label, type } = question;
    if (!label || !["select", "radio", "checkbox"].includes(type))
      return { ...question, options: [] };

    const options = [...new Set(question.options.split("\n").map(tidyLine).filter(Boolean))];
    const object = (message: string): never => objection(context, ["options"], message);
    if (type !== "checkbox" && options.length < 2)
      return object("Give at least two options, one on each line");
    if (options.length > MOST_OPTIONS)
      return object(`A question can have at most ${MOST_OPTIONS} options`);
    if (!options.every((option) => fitsIn(option, LONGEST_OPTION))) {
      return object(`An option can have at most ${LONGEST_OPTION} characters`);
    }
    return { ...question, options };
  });

export const bookingFormSchema = z.object({
  customMessage: optionalTextField({ label: "The message", most: LONGEST_MESSAGE }),
  collectPaymentUpfront: switchField,
  questions: z
    .array(questionField)
    .max(MOST_QUESTIONS, `You can ask at most ${MOST_QUESTIONS} questions`)
    .default([])
    .transform((questions, context) => {
      const labels = questions.map(({ label }) => label.toLowerCase());
      const repeat = labels.findIndex((label, index) => label && labels.indexOf(label) < index);
      if (repeat >= 0) objection(context, [repeat, "label"], "You already ask this question");
      return questions.filter(({ label }) => label);
    }),
  revision: revisionField,
});

const hourChoiceField = oneOfField(HOUR_CHOICES, "Choose a time from the list");

export const permissionsSchema = z.object({
  canInviteOthers: switchField,
  canReschedule: switchField,
  canCancel: switchField,
  rescheduleLimitHours: hourChoiceField.default(24),
  cancelLimitHours: hourChoiceField.default(24),
  revision: revisionField,
});

export const confirmationSchema = z.object({
  approval: z.enum(["auto", "manual"], { message: "Choose Auto-Confirm or Manual Approval" }),
  sendCalendarInvitation: switchField,
  sendEmailConfirmation: switchField,
  sendSmsReminders: switchField,
  reminderTiming: z
    .array(hourChoiceField)
    .min(1, "Keep at least one reminder")
    .max(HOUR_CHOICES.length, `You can have at most ${HOUR_CHOICES.length} reminders`)
    .transform((hours) => [...new Set(hours)].sort((one, other) => other - one)),
  revision: revisionField,
});
