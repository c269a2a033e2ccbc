import { z } from "zod";
import { idField, optionalTextField } from "~/common/fields";
import { REPORT_KINDS } from "./paths";

export const REPORT_REASONS = {
  spam: "Spam or a scam",
  harassment: "Harassment or bullying",
  hate: "Hate or threats of violence",
  sexual: "Nudity or sexual content",
  "child-safety": "A child's safety",
  impersonation: "Impersonation or stolen work",
  other: "Something else",
};
type Reason = keyof typeof REPORT_REASONS;

export const LONGEST_NOTE = 1000;

export const subjectSchema = z.object({
  kind: z.enum(REPORT_KINDS, { message: "That cannot be reported" }),
  subjectId: idField,
});

export const reportSchema = subjectSchema
  .extend({
    reason: z.enum(Object.keys(REPORT_REASONS) as [Reason], { message: "Choose a reason" }),
    note: optionalTextField({ label: "The note", most: LONGEST_NOTE }),
  })
  .refine(({ reason, note }) => reason !== "other" || note !== "", {
    message: "Say in a few words what is wrong",
    path: ["note"],
  });

export const reportIdSchema = z.object({ reportId: idField });
