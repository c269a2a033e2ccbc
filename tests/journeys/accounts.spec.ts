import type { Page } from "@playwright/test";
import { GOOGLE_KEYS, startGoogleSignIn } from "../support/google";
import { expect, test } from "../support/journey";
import { linkIn, startSmtpServer } from "../support/mail";
import { PASSWORD } from "../support/members";
import { startSite } from "../support/site";

const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
const follow = (page: Page, name: string) =>
  page.getByRole("link", { name, exact: true }).last().click();
const heading = (page: Page) => page.getByRole("heading", { level: 1 });

async function logIn(page: Page, email: string, password: string) {
  await page.getByLabel("Email").fill(email);
  await page.getByLabel("Password").fill(password);
  await press(page, "Log in");
}

test("the operator signs up through the set-up link, then goes through the wizard", async ({
  site,
  visit,
  check,
  javaScriptEnabled,
}) => {
  const page = await visit();
  await page.goto(/http:\S+setup\S+/.exec(site.output())?.[0] ?? "");
  await check(page);
  await follow(page, "Create an account");

  await page.getByLabel("Full name").fill("Asha Rao");
  await page.getByLabel("Email").fill("Asha@Example.test");
  await press(page, "Sign up");
  await expect(page.getByRole("alert")).toBeFocused();
  await expect(page).toHaveTitle("Error: Sign up · Sabo");
  await expect(page.getByLabel("Full name")).toHaveValue("Asha Rao");
  await expect(page.getByLabel("Password")).toHaveAccessibleDescription(/Enter a password/);
  await check(page);

  await page.getByRole("link", { name: "Enter a password" }).click();
  await expect(page.getByLabel("Password")).toBeFocused();
  await page.keyboard.type(PASSWORD);
  await page.getByLabel("I accept the policy").check();
  await press(page, "Sign up");
  await press(page, "Become the admin");
  await expect(heading(page)).toHaveText("Overview");
  await check(page);

  await page.goto("/dashboard/onboarding");
  await press(page, "Next");
  await expect(page.getByRole("alert")).toContainText(
    "Please select at least one category or enter a custom one",
  );
  await check(page);
  await page.getByLabel("Travel", { exact: true }).check();
  await page.getByLabel("Add a custom category").fill("Kathak");
  await press(page, "Next");
  await expect(heading(page)).toHaveText("Personal Information");

  await page.goto("/dashboard/onboarding");
  await expect(heading(page)).toHaveText("Personal Information");
  await follow(page, "Back");
  await expect(page.getByLabel("Kathak", { exact: true })).toBeChecked();
  await press(page, "Skip");

  await page.getByLabel("Age", { exact: true }).fill("12");
  await page.getByLabel("Username").fill("@Asha");
  await press(page, "Next");
  await expect(page.getByRole("alert")).toContainText("You must be 13 or older");
  await check(page);
  await page.getByLabel("Age", { exact: true }).fill("24");
  await press(page, "Next");

  await page.getByLabel("Instagram profile URL").fill("instagram.com/asha.rao?igsh=abc");
  await check(page);
  await press(page, "Finish");
  await expect(page.getByText("Welcome to Sabo.")).toBeVisible();

  await page.getByLabel("Account menu").click();
  await follow(page, "Privacy Policy");
  await expect(page.getByRole("heading", { name: "Child safety" })).toBeVisible();
  await check(page);
  if (javaScriptEnabled) {
    await page.keyboard.press("Escape");
    await expect(page.getByRole("link", { name: "Privacy Policy" })).toBeFocused();
    await heading(page).click({ force: true });
    await expect(page.getByRole("link", { name: "Privacy Policy" })).toBeHidden();
  }

  await page.goto("/no-such-page");
  await expect(heading(page)).toHaveText("Page not found");
  await check(page);
});

test("a member resets their password, changes it and their address, and logs out", async ({
  visit,
  check,
}) => {
  const smtp = await startSmtpServer();
  const site = await startSite({ settings: { SMTP_URL: smtp.url } });
  const linkSentTo = async (address: string) => {
    await expect.poll(() => smtp.to(address)).not.toEqual([]);
    return linkIn(smtp.to(address)[0]);
  };

  try {
    const asha = await site.member("Asha Rao");
    const page = await visit(undefined, site);

    await page.goto("/auth/login");
    await logIn(page, asha.email, "not the password");
    await expect(page.getByRole("alert")).toContainText("do not match");
    await check(page);

    await follow(page, "Forgot your password?");
    await expect(heading(page)).toHaveText("Forgot Password");
    await page.getByLabel("Email").fill(asha.email);
    await press(page, "Send Reset Link");
    await expect(page.getByText("a reset link is on its way")).toBeVisible();
    await check(page);

    const resetLink = await linkSentTo(asha.email);
    await page.goto(resetLink);
    await check(page);
    await page.getByLabel("New password").fill("my second password");
    await press(page, "Reset Password");
    await expect(page).toHaveURL("/auth/login");
    await page.goto(resetLink);
    await expect(page.getByText("has been used or has expired")).toBeVisible();

    await page.goto("/dashboard/profile/account");
    await logIn(page, ` ${asha.email.toUpperCase()} `, "my second password");
    await expect(page).toHaveURL("/dashboard/profile/account");
    await check(page);

    await page.getByLabel("Current password").fill("my second password");
    await page.getByLabel("New password").fill("my third password");
    await press(page, "Change password");
    await expect(page.getByText("Your password is changed.")).toBeVisible();
    await expect(page.getByLabel("New password")).toBeEmpty();

    await page.getByLabel("New email address").fill("new@example.test");
    await page.getByLabel("Your password").fill("my third password");
    await press(page, "Change email address");
    await page.goto(await linkSentTo("new@example.test"));
    await check(page);
    await press(page, "Confirm my address");
    await expect(page.getByText("new@example.test", { exact: true })).toBeVisible();

    await page.getByLabel("Account menu").click();
    await follow(page, "Logout");
    await expect(page.getByText("Are you sure you want to log out?")).toBeVisible();
    await check(page);
    await press(page, "Log out");
    await expect(page.getByText("You are logged out.")).toBeVisible();
    await page.goto("/dashboard");
    await expect(page).toHaveURL(/\/auth\/login/);
  } finally {
    await Promise.all([site.close(), smtp.close()]);
  }
});

test("a visitor joins with Google", async ({ visit, check }) => {
  const google = await startGoogleSignIn();
  const site = await startSite({ settings: GOOGLE_KEYS, doubles: google.origins });

  try {
    const page = await visit(undefined, site);
    await page.goto("/auth/signup");
    await check(page);
    await press(page, "Continue with Google");
    await expect(heading(page)).toHaveText("Choose Your Categories");
  } finally {
    await Promise.all([site.close(), google.close()]);
  }
});
