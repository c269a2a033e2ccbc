import { writeFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { sample } from "../support/files";
import { expect, test } from "../support/journey";
import { PASSWORD } from "../support/members";

const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
const follow = (page: Page, name: string | RegExp) =>
  page.getByRole("link", { name, exact: true }).last().click();
const heading = (page: Page, name: string) =>
  expect(page.getByRole("heading", { name }).first()).toBeVisible();

async function expectPhotosShown(page: Page, count: number) {
  const photos = page.getByRole("article").locator("img[srcset]");
  await expect(photos).toHaveCount(count);
  for (const photo of await photos.all()) {
    const response = await page.request.get((await photo.getAttribute("src")) ?? "");
    expect(response.headers()["content-type"]).toBe("image/webp");
  }
}

test("two new members post, connect, talk and book a session, and it all survives a restart", async ({
  site,
  visit,
  check,
  javaScriptEnabled,
}) => {
  async function join(name: string, email: string) {
    const page = await visit();
    await page.goto("/");
    await check(page);
    await follow(page, "Join Sabo");
    await page.getByLabel("Full name").fill(name);
    await page.getByLabel("Email").fill(email);
    await page.getByLabel("Password").fill(PASSWORD);
    await page.getByLabel("I accept the policy").check();
    await check(page);
    await press(page, "Sign up");

    for (const step of [
      "Choose Your Categories",
      "Personal Information",
      "Connect Your Instagram",
    ]) {
      await heading(page, step);
      await check(page);
      await press(page, "Skip");
    }
    await expect(page).toHaveURL("/dashboard");
    await check(page);
    return page;
  }

  async function post(page: Page, photo: Parameters<Page["setInputFiles"]>[1]) {
    await page.locator("input[type=file]").first().setInputFiles(photo);
    await press(page, "Post");
  }

  async function giveAge(page: Page) {
    await heading(page, "How old are you?");
    await check(page);
    await page.getByLabel("Age", { exact: true }).fill("26");
    await press(page, "Continue");
  }

  const asha = await join("Asha Rao", "asha@example.test");
  const bilal = await join("Bilal Khan", "bilal@example.test");

  await test.step("each posts a photo", async () => {
    await follow(asha, "Create");
    await asha.getByLabel("Caption", { exact: true }).fill("Sunrise in Hampi");
    await post(asha, sample("cut-short.jpg"));
    await expect(asha.getByRole("alert")).toContainText("cut-short.jpg is damaged");
    await expect(asha.getByLabel("Caption", { exact: true })).toHaveValue("Sunrise in Hampi");
    await check(asha);

    const huge = `${site.dataDir}/huge.jpg`;
    writeFileSync(huge, Buffer.alloc(31 * 2 ** 20));
    await asha.locator("input[type=file]").first().setInputFiles(huge);
    if (!javaScriptEnabled) await press(asha, "Post");
    await expect(asha.getByText("huge.jpg is larger than the 30 MB limit").first()).toBeVisible();
    await expect(asha.getByLabel("Caption", { exact: true })).toHaveValue("Sunrise in Hampi");

    await post(asha, sample("sideways-with-gps.jpg"));
    await expect(asha.getByRole("article")).toContainText("Sunrise in Hampi");

    await follow(bilal, "Create");
    await bilal.getByLabel("Caption", { exact: true }).fill("From my iPhone");
    await post(bilal, sample("heic-named-as.JPG"));
    await expect(bilal.getByRole("article").first()).toContainText("From my iPhone");
    await check(bilal);
  });

  await test.step("they connect", async () => {
    await follow(asha, "Connect");
    await press(asha, "Connect with Bilal Khan");
    await expect(asha.getByText("Request sent to Bilal Khan.")).toBeVisible();
    await check(asha);

    await bilal.goto("/dashboard/connect?tab=requests");
    await check(bilal);
    await press(bilal, "Accept Asha Rao");
    await expect(bilal.getByText("You and Asha Rao are now connected.")).toBeVisible();
    await bilal.goto("/dashboard/posts?tab=following");
    await expectPhotosShown(bilal, 2);
  });

  await test.step("they exchange messages, live where there is script", async () => {
    for (const [page, other] of [
      [asha, /Bilal Khan/],
      [bilal, /Asha Rao/],
    ] as const) {
      await page.goto("/dashboard/messages");
      await page.getByRole("main").getByRole("link", { name: other }).first().click();
      await expect(page.getByLabel("Your message")).toBeVisible();
    }
    for (const [from, to, text] of [
      [asha, bilal, "नमस्ते! Could you mentor me?"],
      [bilal, asha, "Gladly, pick a time"],
    ] as const) {
      await from.getByLabel("Your message").fill(text);
      await press(from, "Send");
      await expect(from.getByRole("log")).toContainText(text);
      if (!javaScriptEnabled) await to.reload();
      await expect(to.getByRole("log")).toContainText(text);
    }
    await check(asha);
  });

  await test.step("one publishes free weekly hours", async () => {
    await bilal.goto("/dashboard/live-session");
    await check(bilal);
    await follow(bilal, "Provide Guidance");
    await giveAge(bilal);
    await follow(bilal, "Set Up Mentor Configuration");
    await bilal.getByLabel("Price per hour").fill("0");
    await check(bilal);
    await press(bilal, "Save Configuration");
    await heading(bilal, "Scheduling Window");
    await check(bilal);
  });

  await test.step("the other books one, and both get mail", async () => {
    await asha.goto("/dashboard/seek-guidance");
    await check(asha);
    await follow(asha, "Book Now with Bilal Khan");
    await giveAge(asha);
    // The earliest time can fall out of the mentor's notice while the form is filled in.
    await asha.getByRole("table").getByRole("link").last().click();
    await check(asha);
    await asha.getByRole("radio").last().check();
    await asha.getByLabel("Topic").fill("Better hooks");
    await press(asha, "Book Now");
    await heading(asha, "Confirm Your Booking");
    await check(asha);
    await press(asha, "Confirm Booking");
    await heading(asha, "Session Booked Successfully!");
    await check(asha);

    for (const address of ["asha@example.test", "bilal@example.test"]) {
      const invitations = async () =>
        (await site.mail(address)).filter(
          (mail) => mail.text?.includes("Better hooks") && mail.attachments.length > 0,
        );
      await expect.poll(invitations).toHaveLength(1);
    }
  });

  await test.step("after a restart, everything is still there", async () => {
    await site.restart();

    await asha.goto("/dashboard/posts?tab=following");
    await expect(asha.getByRole("article")).toContainText(["From my iPhone", "Sunrise in Hampi"]);
    await expectPhotosShown(asha, 2);

    await bilal.goto("/dashboard/messages");
    await bilal
      .getByRole("main")
      .getByRole("link", { name: /Asha Rao/ })
      .first()
      .click();
    await expect(bilal.getByRole("log")).toContainText(
      /Could you mentor me\?.*Gladly, pick a time/s,
    );

    await bilal.goto("/dashboard/live-session");
    await expect(bilal.getByRole("main")).toContainText("Better hooks");
    await check(bilal);
  });
});
