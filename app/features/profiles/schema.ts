import { z } from "zod";
import { fileField, optionalLineField, optionalTextField, wholeNumberField } from "~/common/fields";
import { fitsIn } from "~/common/text";
import { fullNameField, usernameField } from "~/features/accounts/schema";
import { distinctCategories } from "./categories";
import { LONGEST_CITY } from "./cities";
import { LANGUAGES } from "./languages";
import {
  parseSocialLink,
  PLATFORM_NAMES,
  PLATFORMS,
  type Platform,
  type SocialLink,
} from "./social-link";

export { CATEGORIES, CATEGORY_ALIASES, categoryKey, categoryName } from "./categories";
export { cityKey, LONGEST_CITY } from "./cities";
export { LANGUAGES, splitLanguages } from "./languages";
export { FOLLOWER_BANDS } from "./follower-bands";
export { parseSocialLink, PLATFORMS } from "./social-link";

export const LONGEST_BIO = 300;
const MOST_CATEGORIES = 50;
export const LONGEST_CATEGORY = 30;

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

const followersField = z
  .string()
  .transform((typed) => typed.replace(/(followers?|subscribers?|subs)\s*$/i, ""))
  .pipe(
    wholeNumberField({
      least: 0,
      most: 999_999_999,
      message: "Enter a number of followers under 1 billion, like 850, 40k or 1.2 lakh",
    }),
  );

/** A field that holds only spaces was left blank. */
const blankOr = <Value>(field: z.ZodType<Value, z.ZodTypeDef, string>) =>
  z
    .string()
    .optional()
    .transform((typed) => typed?.trim() || undefined)
    .pipe(field.optional());

const accountField = (platform: Platform) =>
  z
    .object({ link: blankOr(socialLinkField(platform)), followers: blankOr(followersField) })
    .refine(({ link, followers }) => link || followers === undefined, {
      message: `Add your ${PLATFORMS[platform].label} link, or clear its followers`,
      path: ["link"],
    })
    .optional();

const accountFields = Object.fromEntries(
  PLATFORM_NAMES.map((platform) => [platform, accountField(platform)]),
) as Record<Platform, ReturnType<typeof accountField>>;

export const profileSchema = z.object({
  avatar: fileField,
  removeAvatar: z.boolean().optional(),
  fullName: fullNameField,
  username: blankOr(usernameField),
  bio: optionalTextField({ label: "Bio", most: LONGEST_BIO }),
  city: optionalLineField({ label: "City", most: LONGEST_CITY }),
  languages: z.array(z.enum(LANGUAGES, { message: "Choose languages from the list" })).default([]),
  ...categoryFields,
  ...accountFields,
});
