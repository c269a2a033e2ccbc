import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { addMonths, fullDateLabel } from "~/common/calendar-days";
import { localDate } from "~/common/time";
import { findMentor } from "~/features/mentoring/index.server";
import { setCategories } from "~/features/profiles/index.server";
import { startDouble } from "../support/double";
import { sample } from "../support/files";
import { expect, settled, test } from "../support/journey";
import { byKeyboard } from "../support/keyboard";
import { makeMentor } from "../support/mentors";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });
const field = (page: Page, name: string) => page.getByLabel(name, { exact: true });
const section = (page: Page, name: string) =>
  page.locator("section", { has: page.getByRole("heading", { name, exact: true }) });

async function save(page: Page) {
  await button(page, "Save Configuration").click();
  await expect(page.locator(".save-bar")).toBeHidden();
}

test("by keyboard, a member publishes free weekly hours and can be booked", async ({
  site,
  visit,
  check,
}) => {
  const page = await visit(await site.member("Meera Krishnan"));
  await page.goto("/dashboard/provide-guidance");
  await expect(page.getByText("No Mentor Configuration Found")).toBeVisible();
  await check(page);

  await byKeyboard(link(page, "Set Up Mentor Configuration"), "Enter");
  await byKeyboard(field(page, "Price per hour (₹)"), "Control+a", "=₹0");
  for (const length of ["15 min", "30 min", "45 min", "60 min"])
    await byKeyboard(field(page, length), "Space");
  await byKeyboard(field(page, "Sat"), "Space", "Enter");

  await expect(page.getByRole("alert")).toContainText(
    "Please configure at least one allowed duration before saving.",
  );
  await expect(page.getByRole("alert")).toBeFocused();
  await expect(field(page, "Sat")).toBeChecked();
  await check(page);

  await byKeyboard(field(page, "30 min"), "Space");
  await byKeyboard(button(page, "Add other hours"), "Enter");
  const more = page.getByRole("group", { name: "Hours 2" });
  await byKeyboard(more.getByLabel("Sun"), "Space");
  await byKeyboard(more.getByLabel("To"), "ArrowUp");
  await byKeyboard(button(page, "Save Configuration"), "Enter");

  await expect(page.getByText("You are open for bookings")).toBeVisible();
  await expect(section(page, "Date & Time Availability")).toContainText(
    /Every Monday to Saturday10:00 am – 6:00 pmEvery Sunday10:00 am – 5:45 pm/,
  );
  await check(page);

  await byKeyboard(link(page, "About"), "Enter");
  await byKeyboard(link(page, "Edit"), "Enter");
  await byKeyboard(page.getByRole("textbox", { name: "About" }), "=I review reels.");
  await check(page);
  await byKeyboard(field(page, "Highlight 2"), "=Honest notes", "Enter");
  await expect(page.getByRole("list", { name: "Highlights" })).toHaveText("Honest notes");

  const seeker = await visit(await site.member("Asha Rao"));
  await seeker.goto("/dashboard/seek-guidance");
  await expect(seeker.getByText("Free · from 30 mins")).toBeVisible();
  await link(seeker, "View Profile of Meera Krishnan").click();
  await section(seeker, "Live sessions").getByRole("link", { name: "About" }).click();
  await expect(seeker.getByRole("heading", { level: 1 })).toHaveText("About Meera Krishnan");
  await expect(seeker.getByText("I review reels.")).toBeVisible();
  await check(seeker);

  const slot = seeker.getByRole("link", { name: /^\d+:\d\d [ap]m, / }).last();
  const time = await slot.innerText();
  await slot.click();
  await expect(seeker.getByRole("radio", { name: new RegExp(`^${time} -`) })).toBeChecked();
});

test("a mentor edits every section, and a second tab is told of a conflict", async ({
  site,
  visit,
  check,
}) => {
  const meera = await site.member("Meera Krishnan");
  await makeMentor(site.services, meera);
  const [page, otherTab] = [await visit(meera), await visit(meera)];
  await page.goto("/dashboard/provide-guidance");
  await otherTab.goto("/dashboard/provide-guidance?edit=form");

  await link(page, "Edit Booking Form").click();
  await button(page, "Add question").click();
  const added = page.getByRole("group", { name: "Question 2 settings" });
  await field(page, "Question 2").fill("Your niche");
  await expect(added.getByLabel("Options")).toBeHidden();
  await added.getByLabel("Answer type").selectOption("Dropdown");
  await added.getByLabel("Options").fill("Food\nTravel");
  await added.getByLabel("Required").check();
  await button(page, "Move question 2 up").click();
  await expect(field(page, "Question 1")).toHaveValue("Your niche");
  await added.getByLabel("Enabled").uncheck();
  await button(page, "Add question").click();
  await field(page, "Question 3").fill("A slip");
  await check(page);
  await button(page, "Remove question 3").click();
  await expect(field(page, "Question 3")).toBeHidden();
  await save(page);
  expect((await findMentor(site.db, meera.id))?.bookingForm.questions).toMatchObject([
    {
      label: "Your niche",
      type: "select",
      required: true,
      enabled: true,
      options: ["Food", "Travel"],
    },
    { label: "Phone", enabled: false },
  ]);

  await link(page, "Preview").click();
  await expect(field(page, "Your niche")).toContainText("Travel");
  await expect(page.getByLabel("Phone")).toBeHidden();
  await check(page);

  // Adding a row reloads the page without script, and must not make the old form look current.
  await button(otherTab, "Add question").click();
  await field(otherTab, "Question 2").fill("Your city");
  await button(otherTab, "Save Configuration").click();
  await expect(otherTab.getByRole("alert")).toContainText("changed in another tab");
  await expect(field(otherTab, "Question 2")).toHaveValue("Your city");
  await save(otherTab);
  await expect(section(otherTab, "Booking Form")).toContainText("Your city");

  await link(page, "Back to your configuration").click();
  await link(page, "Edit Configure Service Slot").click();
  await field(page, "Price per hour (₹)").fill("Rs. 999/-");
  await save(page);
  await expect(section(page, "Configure Service Slot")).toContainText("15 min₹250");

  await link(page, "Edit Scheduling Window").click();
  await field(page, "Maximum advance (days)").fill("1");
  await field(page, "Minimum notice (hours)").fill("48");
  await button(page, "Save Configuration").click();
  await expect(page.getByRole("alert")).toContainText("nobody could book");
  await check(page);
  await field(page, "Maximum advance (days)").fill("90");
  await save(page);

  await link(page, "Edit Guest Permissions").click();
  await field(page, "Reschedule deadline").selectOption("1 week before");
  await field(page, "Seekers can cancel").uncheck();
  await expect(field(page, "Cancel deadline")).toBeHidden();
  await check(page);
  await save(page);
  await expect(section(page, "Guest Permissions")).toContainText(
    "RescheduleUp to 1 week beforeCancelNot allowed",
  );

  await link(page, "Edit Booking Confirmation").click();
  await page.getByLabel("Manual Approval").check();
  await expect(page.getByLabel("SMS")).toBeHidden();
  await button(page, "Remove reminder 2").click();
  await expect(button(page, "Remove reminder 1")).toBeHidden();
  await button(page, "Add reminder").click();
  await expect(field(page, "Reminder 2")).toHaveValue("1");
  await check(page);
  await save(page);
  await expect(section(page, "Booking Confirmation")).toContainText(
    "Manual ApprovalReminders24 hours and 1 hour before",
  );

  await button(page, "Pause bookings").click();
  await expect(page.getByText("Bookings are paused", { exact: true })).toBeVisible();
});

test("a mentor adds, changes, skips and clears slots in the calendar", async ({
  site,
  visit,
  check,
  javaScriptEnabled,
}) => {
  const meera = await site.member("Meera Krishnan");
  await makeMentor(site.services, meera, { hours: [] });
  const page = await visit(meera);
  const month = addMonths(localDate(Date.now(), meera.timeZone).slice(0, 7), 1);
  const day = (number: number, note: string) =>
    link(page, `${fullDateLabel(`${month}-${number}`)}, ${note}`);
  const editor = page.locator("form", { has: button(page, "Save time slot") });

  await page.goto("/dashboard/provide-guidance?edit=availability");
  await link(page, "Next month").click();
  await day(10, "0 time slots").click();
  await expect(day(10, "0 time slots, selected")).toBeVisible();
  await link(page, "Add time slot").click();
  await editor.getByLabel("From").selectOption("11:00 am");
  if (javaScriptEnabled)
    await expect(editor.getByLabel("To", { exact: true })).toHaveValue("11:15");
  await editor.getByLabel("To", { exact: true }).selectOption("10:00 am");
  await field(page, "Repeat").selectOption("Weekly");
  await field(page, "Ends").selectOption("On a date");
  await field(page, "End date").fill(`${month}-24`);
  await button(page, "Save time slot").click();
  await expect(editor.getByRole("alert")).toContainText("End time must be after start time.");
  await check(page);

  await editor.getByLabel("To", { exact: true }).selectOption("12:30 pm");
  await button(page, "Save time slot").click();
  await expect(page.getByText("1 hour 30 minutes")).toBeVisible();
  if (javaScriptEnabled) await expect(page.getByRole("heading", { level: 4 })).toBeFocused();
  await check(page);

  await link(page, "Edit 11:00 am – 12:30 pm").click();
  await editor.getByLabel("To", { exact: true }).selectOption("1:00 pm");
  await button(page, "Save time slot").click();
  await button(page, "Delete 11:00 am – 1:00 pm").click();
  await expect(page.getByText("No time slots on this date.")).toBeVisible();

  await day(17, "1 time slot").click();
  await expect(day(17, "1 time slot, selected")).toBeVisible();
  await button(page, "Skip this date").click();
  await expect(day(17, "skipped, selected")).toBeVisible();
  await expect(day(24, "1 time slot")).toBeVisible();

  await link(page, "Clear All").click();
  await expect(button(page, "Clear All")).toBeVisible();
  await check(page);
  await button(page, "Clear All").click();
  await expect(page.getByText("Add a time slot to appear in the directory.")).toBeVisible();
  await button(page, "Save Configuration").click();
  await expect(page.getByRole("alert")).toContainText(
    "Please add at least one time slot before saving.",
  );
});

test.describe("with a calendar on loopback", () => {
  test.use({ siteOptions: { doubles: {} } });

  test("a member filters the directory, and sets a zone, a link and a calendar", async ({
    site,
    visit,
    check,
    javaScriptEnabled,
  }) => {
    for (const [name, category, pricePerHour] of [
      ["Chef Zoya", "Foodie", 1200_00],
      ["Coach Dev", "Fitness", 0],
    ] as const) {
      const mentor = await site.member(name);
      await makeMentor(site.services, mentor, { pricePerHour });
      await site.services.transact((tx) => setCategories(tx, mentor.id, [category]));
    }
    const page = await visit(await site.member("Asha Rao"));
    const names = page.getByRole("heading", { level: 3 });

    await page.goto("/dashboard/seek-guidance");
    await link(page, "Lowest price").click();
    await expect(names).toHaveText(["Coach Dev", "Chef Zoya"]);
    if (javaScriptEnabled) await settled(page);
    await link(page, "Filters").click();
    await page.getByLabel("Foodie").check();
    if (javaScriptEnabled) await page.getByRole("tab", { name: "Price" }).click();
    await field(page, "Maximum (₹)").fill("₹200");
    await check(page);
    await button(page, "Apply Filters").click();
    await expect(page.getByText("No influencers found")).toBeVisible();
    await expect(link(page, "Filters 2 active")).toBeVisible();

    await link(page, "Remove filter ₹0 – ₹200").click();
    await expect(names).toHaveText(["Chef Zoya"]);
    await expect(page.getByText("₹300 / 15 mins")).toBeVisible();
    await check(page);
    await link(page, "Clear All").click();
    await expect(names).toHaveCount(2);
    await field(page, "Search mentors").fill("fitness");
    await page.keyboard.press("Enter");
    await expect(names).toHaveText(["Coach Dev"]);

    const calendar = await startDouble(({ url }, response) =>
      url === "/basic.ics"
        ? response.end(readFileSync(sample("commitments.ics")))
        : response.writeHead(404).end(),
    );
    try {
      await page.goto("/dashboard/profile/live");
      await field(page, "Your time zone").selectOption("Asia/Dubai");
      await button(page, "Save time zone").click();
      await expect(page.getByText("Dubai time (GMT +04:00)")).toBeVisible();

      await page.getByLabel("My own link").check();
      await field(page, "Your link").fill("zoom.us/j/123");
      await button(page, "Save meeting link").click();
      await expect(field(page, "Your link")).toHaveValue("https://zoom.us/j/123");

      await field(page, "Secret iCalendar address").fill(`${calendar.url}/gone.ics`);
      await button(page, "Add calendar").click();
      await expect(page.getByRole("alert")).toContainText("status 404");
      await check(page);
      await field(page, "Secret iCalendar address").fill(`${calendar.url}/basic.ics`);
      await button(page, "Add calendar").click();
      await expect(page.getByText(/^Last read/)).toBeVisible();
      await expect(field(page, "Secret iCalendar address")).toBeEmpty();
      await check(page);
    } finally {
      await calendar.close();
    }
  });
});
