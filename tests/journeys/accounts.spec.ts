import { expect, test } from "../support/journey";
import { PASSWORD } from "../support/members";

test("a visitor logs in, reaches the page they wanted, and logs out", async ({
  site,
  visit,
  check,
}) => {
  const asha = await site.member("Asha Rao", { age: undefined });
  const page = await visit();

  await page.goto("/dashboard/age");
  await page.getByLabel("Email").fill(` ${asha.email.toUpperCase()} `);
  await page.getByLabel("Password").fill("not the password");
  await page.getByRole("button", { name: "Log in" }).click();
  await expect(page.getByRole("alert")).toContainText("do not match");
  await expect(page.getByRole("alert")).toBeFocused();
  await expect(page).toHaveTitle("Error: Log in · Sabo");
  await check(page);

  await page.getByLabel("Password").fill(PASSWORD);
  await page.getByRole("button", { name: "Log in" }).click();
  await expect(page).toHaveURL("/dashboard/age");
  await check(page);

  await page.getByLabel("Account menu").click();
  await page.getByRole("link", { name: "Logout" }).click();
  await expect(page.getByText("Are you sure you want to log out?")).toBeVisible();
  await check(page);
  await page.getByRole("button", { name: "Log out" }).click();
  await expect(page.getByText("You are logged out.")).toBeVisible();

  await page.goto("/dashboard/age");
  await expect(page).toHaveURL(/\/auth\/login/);
});
