import { z } from "zod";
import { emailField, optionalLineField, optionalTextField } from "~/common/fields";
import type { Question } from "~/features/mentoring/schema";

/** Kept with its question's wording, because the mentor may later change or remove the question. */
export interface Answer {
  question: string;
  answer: string;
}

/** By question id. Ticking several boxes gives a list. */
export type TypedAnswers = Record<string, string | string[] | undefined>;

export function phoneMessage(question: Question): string {
  return `${question.label} must be a number like +91 98765 43210`;
}

function answerSchema(question: Question): z.ZodType<string, z.ZodTypeDef, unknown> {
  const { label, type, options } = question;
  const message = `Choose from the options for ${label}`;
  const option = z.string({ message }).refine((value) => options.includes(value), message);

  switch (type) {
    case "text":
      return optionalLineField({ label, most: 200 });
    case "textarea":
      return optionalTextField({ label, most: 2000 });
    case "email":
      return emailField;
    case "tel":
      return optionalLineField({ label, most: 30 }).refine(
        (typed) => /^[+(\p{Nd}][\p{Nd}\p{Pd}\s()+.]{6,}$/u.test(typed),
        phoneMessage(question),
      );
    case "select":
    case "radio":
      return option;
    case "checkbox":
      if (options.length === 0) return z.unknown().transform(() => "Yes");
      return z
        .preprocess((ticked) => [ticked].flat(), z.array(option))
        .transform((ticked) => options.filter((value) => ticked.includes(value)).join(", "));
  }
}

/** The answers that were given, and an error for each question that is wrong or left out. */
export function readAnswers(
  questions: Question[],
  typed: TypedAnswers,
): { answers: Answer[]; errors: { id: string; message: string }[] } {
  const answers = [];
  const errors = [];

  for (const question of questions) {
    const { id, label, required } = question;
    const given = Object.hasOwn(typed, id) && [typed[id]].flat().some((text) => text?.trim());
    const parsed = given ? answerSchema(question).safeParse(typed[id]) : undefined;

    if (parsed?.error) errors.push({ id, message: parsed.error.issues[0]?.message ?? label });
    else if (parsed?.data) answers.push({ question: label, answer: parsed.data });
    else if (required) errors.push({ id, message: `${label} is required` });
  }
  return { answers, errors };
}
