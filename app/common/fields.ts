import { z } from "zod";
import { formatNumber, parseTypedNumber } from "./numbers";
import { fitsIn, tidyLine, tidyText } from "./text";

type TextSchema = z.ZodType<string, z.ZodTypeDef, string>;
type OptionalTextSchema = z.ZodType<string, z.ZodTypeDef, string | undefined>;

export interface TextRules {
  /** Names the field in its error messages. */
  label: string;
  most: number;
  /** Shown when a required field is blank. */
  missing?: string;
}

function boundedText(tidy: (text: string) => string, rules: TextRules): TextSchema {
  const { label, most, missing = `${label} is required` } = rules;
  return z
    .string({ required_error: missing, invalid_type_error: `${label} must be text` })
    .transform(tidy)
    .refine(
      (text) => fitsIn(text, most),
      `${label} can have at most ${formatNumber(most)} characters`,
    );
}

function requiredText(tidy: (text: string) => string, rules: TextRules): TextSchema {
  return boundedText(tidy, rules).refine(Boolean, rules.missing ?? `${rules.label} is required`);
}

function optionalText(tidy: (text: string) => string, rules: TextRules): OptionalTextSchema {
  return boundedText(tidy, rules)
    .optional()
    .transform((text) => text ?? "");
}

export const textField = (rules: TextRules): TextSchema => requiredText(tidyText, rules);
export const lineField = (rules: TextRules): TextSchema => requiredText(tidyLine, rules);

// These two give an empty string when left blank.
export const optionalTextField = (rules: TextRules): OptionalTextSchema =>
  optionalText(tidyText, rules);
export const optionalLineField = (rules: TextRules): OptionalTextSchema =>
  optionalText(tidyLine, rules);

export const emailField: TextSchema = z
  .string({ required_error: "Enter your email address" })
  .trim()
  .toLowerCase()
  .max(254, "An email address can have at most 254 characters")
  .email("Enter an email address like name@example.com");

export const idField = z.coerce
  .number({ message: "That item does not exist" })
  .int()
  .positive()
  .safe();

/** A number from a socket or a form. Coercion alone would take `true` or `[2]` for one. */
export function sentNumberField(
  message: string,
  most: number = Number.MAX_SAFE_INTEGER,
): z.ZodType<number, z.ZodTypeDef, number | string> {
  return z
    .union([z.number(), z.string()], { errorMap: () => ({ message }) })
    .pipe(z.coerce.number({ message }).int(message).min(1, message).max(most, message));
}

/** A whole number as people type it: ₹1,200, 1,20,000 or 40k. */
export function wholeNumberField(rules: {
  least: number;
  most: number;
  message: string;
}): z.ZodType<number, z.ZodTypeDef, string> {
  return z.string({ message: rules.message }).transform((typed, context) => {
    const value = typed.length > 40 ? null : parseTypedNumber(typed);
    if (value !== null && Number.isInteger(value) && value >= rules.least && value <= rules.most) {
      return value;
    }
    context.addIssue({ code: "custom", message: rules.message });
    return z.NEVER;
  });
}

/** Identifies one filling-in of a form, so that submitting it twice creates one thing. */
export const submissionKeyField = z.string().min(1).max(64);

/** Files travel beside the input as uploads; this gives their errors a field to attach to. */
export const fileField = z.unknown();
