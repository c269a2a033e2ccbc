import { z } from "zod";
import { fitsIn } from "~/common/text";
import { distinctCategories } from "./categories";
import { parseSocialLink, PLATFORMS, type Platform, type SocialLink } from "./social-link";

export { CATEGORIES, CATEGORY_ALIASES, categoryKey, categoryName } from "./categories";
export { FOLLOWER_BANDS } from "./follower-bands";
export { parseSocialLink, PLATFORMS } from "./social-link";

const MOST_CATEGORIES = 50;
const LONGEST_CATEGORY = 30;

/** The two fields of the category picker. `chosenCategories` joins them. */
export const categoryFields = {
  categories: z
    .array(
      z
        .string()
        .refine((name) => fitsIn(name, LONGEST_CATEGORY), "That category's name is too long"),
    )
    .max(MOST_CATEGORIES, `Choose at most ${MOST_CATEGORIES} categories`)
    .default([]),
  customCategories: z
    .string()
    .default("")
    .transform((typed) => distinctCategories(typed.split(",")))
    .refine((names) => names.length <= 10, "Add at most 10 categories of your own at a time")
    .refine(
      (names) => names.every((name) => fitsIn(name, LONGEST_CATEGORY)),
      `A category can have at most ${LONGEST_CATEGORY} characters. Put commas between several.`,
    ),
};

export function chosenCategories(input: {
  categories: string[];
  customCategories: string[];
}): string[] {
  return distinctCategories([...input.categories, ...input.customCategories]);
}

export function socialLinkField(platform: Platform): z.ZodType<SocialLink, z.ZodTypeDef, string> {
  const missing = `Please enter a valid ${PLATFORMS[platform].label} URL`;
  return z
    .string({ message: missing })
    .trim()
    .min(1, missing)
    .transform((typed, context) => {
      const link = parseSocialLink(platform, typed);
      if (!("problem" in link)) return link;
      context.addIssue({ code: "custom", message: link.problem });
      return z.NEVER;
    });
}
