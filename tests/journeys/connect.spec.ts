import type { Page } from "@playwright/test";
import { expect, test } from "../support/journey";
import { ask, fillProfile } from "../support/network";

const tab = (page: Page, name: string) =>
  page.getByRole("navigation", { name: "Connect" }).getByRole("link", { name });
const card = (page: Page, name: string) =>
  page.getByRole("listitem").filter({ has: page.getByRole("heading", { name }) });
const cards = (page: Page) => page.getByRole("main").getByRole("heading", { level: 3 });

test("members send, cancel, reject, accept and remove connections", async ({
  site,
  visit,
  check,
  javaScriptEnabled,
}) => {
  const [asha, bina, chand] = [
    await site.member("Asha Rao"),
    await site.member("Bina Das"),
    await site.member("Chand Khan"),
  ];
  await ask(site.services, chand, bina);
  const [ashaPage, binaPage] = [await visit(asha), await visit(bina)];

  /** With script the other member's page changes by itself. */
  const catchUp = async (page: Page) => javaScriptEnabled || page.reload();

  await binaPage.goto("/dashboard/connect?tab=requests");
  await ashaPage.goto("/dashboard/connect");
  await expect(card(ashaPage, "Bina Das")).toContainText("Joined this week");
  await check(ashaPage);

  await ashaPage.getByRole("button", { name: "Connect with Chand Khan" }).click();
  await expect(ashaPage.getByText("Request sent to Chand Khan.")).toBeVisible();
  await ashaPage.getByRole("button", { name: "Connect with Bina Das" }).click();
  await expect(ashaPage.getByText("No users found.")).toBeVisible();
  await expect(tab(ashaPage, "Sent Requests")).toHaveText("Sent Requests 2");

  await tab(ashaPage, "Sent Requests").click();
  await card(ashaPage, "Chand Khan").getByText("Pending").click();
  await check(ashaPage);
  await card(ashaPage, "Chand Khan").getByRole("link", { name: "Close" }).click();
  await expect(ashaPage.getByRole("button", { name: "Cancel Request" })).toHaveCount(0);
  await card(ashaPage, "Chand Khan").getByText("Pending").click();
  await ashaPage.getByRole("button", { name: "Cancel Request" }).click();
  await expect(cards(ashaPage)).toHaveText(["Bina Das"]);
  await expect(tab(ashaPage, "Recommendations For You")).toHaveText("Recommendations For You 1");

  await catchUp(binaPage);
  await expect(cards(binaPage)).toHaveText(["Asha Rao", "Chand Khan"]);
  await check(binaPage);
  await binaPage.getByRole("button", { name: "Reject Chand Khan" }).click();
  await binaPage.getByRole("button", { name: "Accept Asha Rao" }).click();
  await expect(binaPage.getByText("You and Asha Rao are now connected.")).toBeVisible();

  await catchUp(ashaPage);
  await expect(tab(ashaPage, "Connections")).toHaveText("Connections 1");
  await tab(ashaPage, "Connections").click();
  await ashaPage.getByRole("link", { name: "Remove Bina Das" }).click();
  await check(ashaPage);
  await ashaPage.getByRole("button", { name: "Remove connection" }).click();
  await expect(ashaPage.getByText("Connection removed.")).toBeVisible();
  await expect(tab(ashaPage, "Connections")).toHaveText("Connections 0");
});

test("a member pages through recommendations and filters them", async ({
  site,
  visit,
  check,
  javaScriptEnabled,
}) => {
  const asha = await site.member("Asha Rao");
  for (let index = 1; index <= 14; index++) {
    await fillProfile(site.services, await site.member(`Creator ${index}`), {
      categories: [index <= 4 ? "Style" : "Music"],
      city: index % 2 ? "Bangalore" : "Pune",
      languages: ["Hindi"],
      instagram: { link: "@creator", followers: index === 3 ? "40k" : "500" },
    });
  }
  const page = await visit(asha);
  const openTab = async (name: string) =>
    javaScriptEnabled && page.getByRole("tab", { name }).click();

  await page.goto("/dashboard/connect");
  await expect(card(page, "Creator 3")).toContainText("40k Instagram followers · self-reported");
  if (javaScriptEnabled) await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  else await page.getByRole("link", { name: "Load more" }).click();
  await expect(cards(page)).toHaveCount(javaScriptEnabled ? 14 : 2);

  await page.getByRole("button", { name: "Connect with Creator 2" }).click();
  await expect(tab(page, "Sent Requests")).toHaveText("Sent Requests 1");
  await expect(cards(page)).toHaveCount(javaScriptEnabled ? 13 : 1);

  await page.getByRole("link", { name: "Filters" }).click();
  await page.getByLabel("Style (Fashion)").check();
  await check(page);
  await openTab("Followers");
  await page.getByLabel("10k–100k").check();
  await openTab("City");
  await page.getByLabel("Lives in").fill("bengaluru");
  await openTab("Language");
  await page.getByLabel("Hindi").check();
  await page.getByRole("button", { name: "Apply Filters" }).click();
  await expect(cards(page)).toHaveText(["Creator 3"]);
  await check(page);

  await page.getByRole("link", { name: "Remove filter 10k–100k followers" }).click();
  await expect(cards(page)).toHaveText(["Creator 3", "Creator 1"]);
  await page.getByRole("link", { name: "Filters 3 active" }).click();
  await page.getByRole("link", { name: "Reset Filters" }).click();
  await expect(tab(page, "Recommendations For You")).toHaveText("Recommendations For You 13");

  if (!javaScriptEnabled) return;
  await page.route(/connect\?_data=/, (route) =>
    route.request().method() === "POST" ? route.abort("internetdisconnected") : route.continue(),
  );
  await page.getByRole("button", { name: "Connect with Creator 3" }).click();
  await expect(page.getByRole("alert")).toContainText("Connection request failed.");
  await expect(card(page, "Creator 3")).toBeVisible();
});
