import { z } from "zod";
import { idField, submissionKeyField, textField } from "~/common/fields";
import { KIND_LABELS, type FeedbackKind } from "./feedback";

export const LONGEST_FEEDBACK = 2000;

export const feedbackSchema = z.object({
  submissionKey: submissionKeyField,
  kind: z.enum(Object.keys(KIND_LABELS) as [FeedbackKind], { message: "Choose what it is about" }),
  message: textField({
    label: "Your feedback",
    most: LONGEST_FEEDBACK,
    missing: "Write your feedback",
  }),
});

export const feedbackIdSchema = z.object({ feedbackId: idField });

export const replySchema = feedbackIdSchema.extend({
  reply: textField({ label: "A reply", most: LONGEST_FEEDBACK, missing: "Write your reply" }),
});
