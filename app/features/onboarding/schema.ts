import { z } from "zod";
import { optionalLineField } from "~/common/fields";
import { ageField, LONGEST_NAME, usernameField } from "~/features/accounts/schema";
import { categoryFields, chosenCategories, socialLinkField } from "~/features/profiles/schema";

export const STEP_TITLES = [
  "Choose Your Categories",
  "Personal Information",
  "Connect Your Instagram",
];

export const stepField = z.coerce.number().int().min(1).max(STEP_TITLES.length);

export const categoriesSchema = z
  .object(categoryFields)
  .refine((input) => chosenCategories(input).length > 0, {
    message: "Please select at least one category or enter a custom one",
    path: ["categories"],
  });

export const personalSchema = z
  .object({
    fullName: optionalLineField({ label: "Full name", most: LONGEST_NAME }),
    age: ageField.optional(),
    username: usernameField.optional(),
  })
  .refine(({ fullName, age }) => fullName || age, {
    message: "Please enter your full name or age",
    path: ["fullName"],
  });

export const instagramSchema = z.object({ instagram: socialLinkField("instagram") });
