import { z } from "zod";
import {
  emailField,
  idField,
  lineField,
  optionalTextField,
  submissionKeyField,
  textField,
} from "~/common/fields";
import { excerpt } from "~/common/text";
import type { Question } from "~/features/mentoring/schema";
import { readAnswers } from "./answers";
import { MOST_GUESTS } from "./terms";

export const LIMITS = { topic: 120, description: 2000, reason: 500, review: 1000 };

const CHOOSE_TIME = "Choose a time";
const startField = z.coerce
  .number({ message: CHOOSE_TIME })
  .int(CHOOSE_TIME)
  .min(1, CHOOSE_TIME)
  .max(4e12, CHOOSE_TIME);

/** Addresses as people paste them: between commas, spaces or lines, and perhaps as Name <address>. */
const guestsField = optionalTextField({ label: "Guests", most: 1500 }).transform(
  (typed, context) => {
    const words = typed
      .replace(/"[^"]*"\s*</g, " <")
      .replace(/(^|[\s,;>])[^,;<>\n@]*</g, " ")
      .split(/[\s,;<>]+/)
      .filter(Boolean);
    const guests = [...new Set(words.map((word) => word.toLowerCase()))];
    const wrong = guests.find((guest) => !emailField.safeParse(guest).success);

    if (wrong) {
      context.addIssue({
        code: "custom",
        message: `${excerpt(wrong, 40)} is not an email address`,
      });
    } else if (guests.length > MOST_GUESTS) {
      context.addIssue({ code: "custom", message: `Invite at most ${MOST_GUESTS} guests` });
    }
    return guests;
  },
);

const answersField = z.record(z.union([z.string(), z.array(z.string())]).optional()).default({});

export const bookingSchema = z.object({
  mentorId: idField,
  duration: z.coerce.number({ message: "Choose a duration" }),
  start: startField,
  timeZone: z.string().max(64).optional(),
  name: lineField({ label: "Name", most: 100 }),
  email: emailField,
  topic: lineField({ label: "Topic", most: LIMITS.topic }),
  description: optionalTextField({ label: "Description", most: LIMITS.description }),
  answers: answersField,
  guests: guestsField,
  submissionKey: submissionKeyField,
  /** Names the price and terms that the seeker was shown. */
  quote: z.string().max(64).optional(),
});

export type BookingInput = z.input<typeof bookingSchema>;
export type BookingRequest = z.output<typeof bookingSchema>;

/** With one mentor's questions, so that the form shows all of its errors at once. */
export function bookingFormSchema(questions: Question[]): typeof bookingSchema {
  const answers = answersField.superRefine((typed, context) => {
    for (const { id, message } of readAnswers(questions, typed).errors) {
      context.addIssue({ code: "custom", path: [id], message });
    }
  });
  return bookingSchema.extend({ answers }) as unknown as typeof bookingSchema;
}

export const sessionSchema = z.object({ bookingId: idField });

const reason = optionalTextField({ label: "Reason", most: LIMITS.reason });

export const reasonSchema = sessionSchema.extend({ reason });
export const moveSchema = sessionSchema.extend({ start: startField, reason });

export const guestsSchema = sessionSchema.extend({
  guests: guestsField.refine((guests) => guests.length > 0, "Enter a guest's email address"),
});

export const accountSchema = sessionSchema.extend({
  account: textField({ label: "What happened", most: LIMITS.reason, missing: "Say what happened" }),
});

export const rulingSchema = sessionSchema.extend({ ruling: z.enum(["upheld", "overturned"]) });

const CHOOSE_RATING = "Choose a rating from 1 to 5 stars";

export const reviewSchema = sessionSchema.extend({
  rating: z.coerce
    .number({ message: CHOOSE_RATING })
    .int(CHOOSE_RATING)
    .min(1, CHOOSE_RATING)
    .max(5, CHOOSE_RATING),
  comment: textField({ label: "Your review", most: LIMITS.review, missing: "Write your review" }),
});

export const replySchema = sessionSchema.extend({
  reply: textField({ label: "Your reply", most: LIMITS.review, missing: "Write your reply" }),
});
