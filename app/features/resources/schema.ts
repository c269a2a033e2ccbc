import { z } from "zod";
import { idField, lineField, submissionKeyField, textField } from "~/common/fields";

export const GUIDE_LIMITS = { title: 120, summary: 200, category: 30, markdown: 20_000 };

export const guideSchema = z.object({
  guideId: idField.optional(),
  submissionKey: submissionKeyField,
  title: lineField({ label: "Title", most: GUIDE_LIMITS.title }),
  summary: lineField({ label: "Summary", most: GUIDE_LIMITS.summary }),
  category: lineField({ label: "Category", most: GUIDE_LIMITS.category }),
  markdown: textField({
    label: "The guide",
    most: GUIDE_LIMITS.markdown,
    missing: "Write the guide",
  }),
  state: z.enum(["draft", "published"], { message: "Choose who can read it" }),
});

export const guideIdSchema = z.object({ guideId: idField });
