import { z } from "zod";
import { emailField, lineField, wholeNumberField } from "~/common/fields";
import { countCharacters } from "~/common/text";

export const ADULT_AGE = 18;
export const SHORTEST_PASSWORD = 10;
const LONGEST_PASSWORD = 1000;
export const LONGEST_NAME = 80;

/** What a link says once it no longer works. */
export const DEAD_LINKS = {
  "reset-password":
    "This reset link has been used or has expired. Each link works once, for an hour.",
  "confirm-email":
    "This link has been used or has expired. You can get a new one in Settings, under Account.",
  "claim-admin":
    "This set-up link has been used or replaced. While the site has no admin, each start prints a new one.",
};

export const fullNameField = lineField({
  label: "Full name",
  most: LONGEST_NAME,
  missing: "Enter your full name",
});

export const ageField = wholeNumberField({
  least: 1,
  most: 120,
  message: "Please enter a valid age",
});

export const usernameField = z
  .string({ required_error: "Enter a username" })
  .transform((typed) => typed.trim().replace(/^@/, "").toLowerCase())
  .refine(
    (username) => /^[a-z0-9][a-z0-9._]{1,28}[a-z0-9]$/.test(username),
    "Use 3 to 30 letters, digits, dots or underscores, starting and ending with a letter or digit",
  );

const passwordField = (missing: string): z.ZodString =>
  z
    .string({ required_error: missing })
    .max(LONGEST_PASSWORD, `A password can have at most ${LONGEST_PASSWORD} characters`);

export const newPasswordField = passwordField("Enter a password").refine(
  (password) => countCharacters(password, SHORTEST_PASSWORD) >= SHORTEST_PASSWORD,
  `Use a password of ${SHORTEST_PASSWORD} characters or more`,
);

const acceptField = z
  .boolean({ message: "Accept the policy and confirm your age to join" })
  .refine(Boolean, "Accept the policy and confirm your age to join");

const tokenField = z
  .string({ message: "This link is incomplete. Open it again from the start." })
  .max(100);

export const signUpSchema = z.object({
  fullName: fullNameField,
  email: emailField,
  password: newPasswordField,
  accept: acceptField,
});

export const logInSchema = z.object({
  email: emailField,
  password: passwordField("Enter your password"),
});
export const forgotPasswordSchema = z.object({ email: emailField });
export const resetPasswordSchema = z.object({ token: tokenField, password: newPasswordField });
export const linkSchema = z.object({ token: tokenField });
export const ageSchema = z.object({ age: ageField });

export const changePasswordSchema = z.object({
  currentPassword: passwordField("Enter your current password"),
  newPassword: newPasswordField,
});

export const changeEmailSchema = z.object({
  email: emailField,
  password: passwordField("Enter your password"),
});
