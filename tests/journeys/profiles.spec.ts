import { sceneOn } from "../features/posts/scene";
import { sample } from "../support/files";
import { expect, test } from "../support/journey";
import { ask } from "../support/network";

test("a member fills in their profile, previews it and opens a public page", async ({
  site,
  visit,
  check,
}) => {
  const page = await visit(await site.member("Asha Rao", { username: undefined }));
  const field = (label: string) => page.getByLabel(label, { exact: true });

  await page.goto("/dashboard/profile");
  await page.getByRole("link", { name: "Edit profile" }).click();
  await field("Username").fill("@Asha.Rao");
  await field("Bio").fill("Street food <b>daily</b>");
  await field("City").fill("Pune");
  await field("Marathi").check();
  await field("Foodie").check();
  await field("Instagram").fill("https://www.instagram.com/asha.rao?igsh=abc");
  await field("Instagram Followers").fill("lots");
  await page.getByRole("button", { name: "Save profile" }).click();
  await expect(page.getByRole("alert")).toContainText("Enter a number of followers");
  await expect(field("Marathi")).toBeChecked();
  await check(page);

  await field("Instagram Followers").fill("1.2 lakh");
  await field("Profile picture").setInputFiles(sample("sideways-with-gps.jpg"));
  await page.getByRole("button", { name: "Save profile" }).click();
  await expect(page.getByText("Your profile is saved.")).toBeVisible();
  await expect(page.getByText("Street food <b>daily</b>")).toBeVisible();
  await expect(page.getByRole("link", { name: /^Instagram/ })).toHaveText(
    "Instagram @asha.rao 120k followers self-reported",
  );
  await check(page);

  await page.getByRole("link", { name: "See it as others do" }).click();
  await expect(
    page.getByText("This is how members who are not your connections see you."),
  ).toBeVisible();

  const visitor = await visit();
  expect((await visitor.goto("/@asha.rao"))?.status()).toBe(404);
  await page.goto("/dashboard/profile/privacy");
  await page.getByRole("button", { name: "Turn on public page" }).click();
  await expect(page.getByRole("link", { name: "/@asha.rao" })).toBeVisible();

  await visitor.goto("/@Asha.Rao");
  await expect(visitor).toHaveTitle("Asha Rao (@asha.rao) · Sabo");
  await expect(visitor.locator("main .avatar img")).toBeVisible();
  await check(visitor);
});

test("a member follows, connects with, mutes, reports and blocks another", async ({
  site,
  visit,
  check,
}) => {
  const [asha, bina] = [await site.member("Asha Rao"), await site.member("Bina Das")];
  await ask(site.services, bina, asha);
  const page = await visit(asha);
  const press = (name: string) => page.getByRole("button", { name, exact: true }).click();

  async function choose(role: "link" | "button", name: string) {
    await page.getByLabel("More about Bina Das").click();
    await page.getByRole(role, { name, exact: true }).click();
  }

  await page.goto(`/dashboard/view-profile/${bina.id}`);
  await check(page);
  await press("Follow Bina Das");
  await page.getByRole("link", { name: "1 follower" }).click();
  await expect(page.getByRole("main").getByRole("link", { name: "Asha Rao" })).toBeVisible();

  await page.goto(`/dashboard/view-profile/${asha.id}/following`);
  await check(page);
  await press("Following Bina Das: unfollow");
  await expect(page.getByText("Not following anyone yet")).toBeVisible();

  await page.goto(`/dashboard/view-profile/${bina.id}`);
  await press("Accept");
  await expect(page.getByText("Connected · Follows you")).toBeVisible();
  await expect(page.getByRole("link", { name: "Message", exact: true })).toHaveAttribute(
    "href",
    `/dashboard/message/${bina.id}`,
  );

  await choose("button", "Mute");
  await expect(page.getByText("Bina Das is muted.")).toBeVisible();

  await choose("link", "Report");
  await page.getByLabel("Something else").check();
  await press("Send report");
  await expect(page.getByRole("alert")).toContainText("Say in a few words what is wrong");
  await check(page);
  await page.getByLabel("Note").fill("Keeps posting my photos");
  await press("Send report");
  await expect(page.getByText("Your report is with the admins.")).toBeVisible();

  await choose("link", "Block");
  await check(page);
  await press("Block");
  await expect(page).toHaveURL("/dashboard/profile/privacy");
  await check(page);
  await press("Unblock Bina Das");
  await press("Unmute Bina Das");
  await expect(page.getByText("You have muted nobody.")).toBeVisible();

  const adminPage = await visit(await site.member("Site Admin", { role: "admin" }));
  await adminPage.goto("/dashboard/admin/reports");
  await expect(adminPage.getByText("Keeps posting my photos")).toBeVisible();
  await check(adminPage);
  await adminPage.getByRole("button", { name: "Mark handled" }).click();
  await expect(adminPage.getByText("No open reports")).toBeVisible();
  await adminPage.getByRole("link", { name: "Handled" }).click();
  await expect(adminPage.getByText("Handled by Site Admin")).toBeVisible();

  const postId = await sceneOn(site.services).post(bina, "Buy followers here");
  await page.goto(`/dashboard/report?kind=post&id=${postId}`);
  await page.getByLabel("Spam or a scam").check();
  await press("Send report");
  await expect(page.getByText("Your report is with the admins.")).toBeVisible();

  await adminPage.goto("/dashboard/admin/reports");
  await adminPage.getByRole("link", { name: "Remove the post" }).click();
  await expect(adminPage.getByText("It is deleted for everyone")).toBeVisible();
  await check(adminPage);
  await adminPage.getByRole("button", { name: "Remove post" }).click();
  await expect(adminPage.getByText("The post was removed.")).toBeVisible();
  expect((await page.goto(`/dashboard/posts/${postId}`))?.status()).toBe(404);
});
