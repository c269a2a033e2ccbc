import type { Page } from "@playwright/test";
import { fullDateLabel } from "~/common/calendar-days";
import { DAY, HOUR, localDate } from "~/common/time";
import { bookSession } from "~/features/bookings/book-session.server";
import { bookingPath } from "~/features/mentoring/paths";
import { succeed } from "~/platform/operation.server";
import { bookingRequest } from "../support/bookings";
import { expect, test } from "../support/journey";
import { byKeyboard } from "../support/keyboard";
import { makeMentor } from "../support/mentors";

const inDays = (count: number) => localDate(Date.now() + count * DAY, "Asia/Kolkata");
const nineOn = (date: string) => Date.parse(`${date}T09:00:00+05:30`);

const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name }).last();
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const heading = (page: Page, name: string) => page.getByRole("heading", { name });

test("by keyboard, a session is booked, approved, moved and cancelled", async ({
  site,
  visit,
  check,
}) => {
  const [meera, asha, rival] = await Promise.all(
    ["Meera Krishnan", "Asha Rao", "Rival"].map((name) => site.member(name)),
  );
  await makeMentor(site.services, meera, {
    bookingConfirmation: { requireApproval: true },
    bookingForm: {
      customMessage: "Bring three recent posts.",
      questions: [
        {
          id: "level",
          label: "Experience",
          type: "radio",
          required: true,
          enabled: true,
          options: ["New", "Seasoned"],
        },
      ],
    },
  });
  const date = inDays(5);

  const page = await visit(asha);
  await page.goto(bookingPath(meera.id, { date }));
  await expect(page.getByText("Bring three recent posts.")).toBeVisible();
  await byKeyboard(link(page, "30 min - Free"), "Enter");
  await expect(page.getByRole("radio", { name: "9:00 am - 9:30 am" })).toBeAttached();

  await byKeyboard(page.getByLabel("Topic"), "=Reel hooks", "Enter");
  await expect(page.getByRole("alert")).toContainText(/Choose a time.*Experience is required/);
  await expect(page.getByRole("alert")).toBeFocused();
  await check(page);

  await byKeyboard(page.getByRole("radio", { name: "9:00 am - 9:30 am" }), "Space");
  await byKeyboard(page.getByRole("radio", { name: "New" }), "ArrowRight");
  await byKeyboard(page.getByLabel("Guests"), "=raj@example.test", "Enter");
  await expect(heading(page, "Confirm Your Booking")).toBeVisible();
  await check(page);

  await byKeyboard(button(page, "Cancel"), "Enter");
  await expect(heading(page, "Confirm Your Booking")).toBeHidden();
  await byKeyboard(button(page, "Book Now"), "Enter");
  await expect(heading(page, "Confirm Your Booking")).toBeVisible();

  // Someone else takes the slot during the review.
  await succeed(
    bookSession,
    { services: site.services, viewer: rival },
    bookingRequest(meera, rival, {
      start: nineOn(date),
      topic: "Other",
      answers: { level: "New" },
    }),
  );
  await byKeyboard(button(page, "Confirm Booking"), "Enter");
  await expect(page.getByRole("alert")).toContainText("no longer free");
  await expect(page.getByRole("alert")).toBeFocused();
  await expect(page.getByLabel("Topic")).toHaveValue("Reel hooks");
  await check(page);

  await byKeyboard(page.getByRole("radio", { name: `${fullDateLabel(date)}, 9:45 am` }), "Space");
  await byKeyboard(button(page, "Book Now"), "Enter");
  await byKeyboard(button(page, "Confirm Booking"), "Enter");
  await expect(heading(page, "Request Sent")).toBeVisible();
  await byKeyboard(link(page, "Done"), "Enter");
  await expect(page.getByRole("listitem").filter({ hasText: "Reel hooks" })).toContainText(
    "Awaiting approval",
  );

  const mentorPage = await visit(meera);
  await mentorPage.goto("/dashboard/live-session");
  await check(mentorPage);
  await byKeyboard(link(mentorPage, /View details.*Reel hooks/), "Enter");
  await expect(mentorPage.getByText("Seasoned")).toBeVisible();
  await check(mentorPage);
  await byKeyboard(button(mentorPage, "Approve"), "Enter");
  await expect(link(mentorPage, "Join session")).toHaveAttribute("href", /meet\.jit\.si/);

  await page.reload();
  await byKeyboard(link(page, "View details"), "Enter");
  await byKeyboard(link(page, "Move session"), "Enter");
  await expect(heading(page, "Move session")).toBeVisible();
  await page.goto(`${page.url()}?slot=${inDays(8)}`);
  await check(page);
  await byKeyboard(page.getByRole("radio").first(), "ArrowDown");
  await byKeyboard(button(page, "Move to this time"), "Enter");
  await expect(page.getByText("The session is moved.")).toBeVisible();
  await expect(page.getByRole("main")).toContainText(
    `${fullDateLabel(inDays(8))}Time9:15 am - 9:45 am`,
  );

  await page.goto("/dashboard/live-session");
  await byKeyboard(link(page, "View details"), "Enter");
  await byKeyboard(link(page, "Cancel booking"), "Enter");
  await expect(page.getByText("The mentor, Meera Krishnan, will be notified")).toBeVisible();
  await check(page);
  await byKeyboard(link(page, "Go back"), "Enter");
  await expect(button(page, "Yes, cancel it")).toBeHidden();
  await byKeyboard(link(page, "Cancel booking"), "Enter");
  await byKeyboard(page.getByLabel("Reason"), "=A shoot came up");
  await byKeyboard(button(page, "Yes, cancel it"), "Enter");
  await expect(page.getByText("Booking cancelled successfully!")).toBeVisible();
  await expect(page.getByText("A shoot came up")).toBeVisible();

  await expect
    .poll(async () =>
      (await site.mail("raj@example.test")).map(({ subject }) => subject?.split(":")[0]),
    )
    .toEqual(["Invitation", "Moved", "Cancelled"]);
});

test("a seeker abroad books, then reviews, and an admin settles a no-show", async ({
  site,
  visit,
  check,
  javaScriptEnabled,
}) => {
  const [meera, asha] = await Promise.all(
    ["Meera Krishnan", "Asha Rao"].map((name) => site.member(name)),
  );
  await makeMentor(site.services, meera);

  const page = await visit(asha);
  await page.goto(bookingPath(meera.id, { date: inDays(5) }));
  await page.getByRole("link", { name: "Change time zone" }).click();
  await page.getByRole("combobox", { name: "Time zone" }).selectOption("Asia/Dubai");
  await button(page, "Show times in this zone").click();
  await page.getByRole("radio", { name: "7:30 am - 7:45 am" }).check();
  await page.getByLabel("Topic").fill("Brand deals");

  if (javaScriptEnabled) {
    await page.route("**/book-session/**", (route) => route.abort("internetdisconnected"), {
      times: 1,
    });
    await button(page, "Book Now").click();
    await expect(page.getByRole("alert")).toContainText("Connection Problem");
  }

  await button(page, javaScriptEnabled ? "Try Again" : "Book Now").click();
  await button(page, "Confirm Booking").click();
  await expect(heading(page, "Session Booked Successfully!")).toBeVisible();
  await expect(page.getByText("Dubai time (GMT +04:00)")).toBeVisible();
  await check(page);

  const ended = { starts_at: Date.now() - 2 * HOUR, ends_at: Date.now() - HOUR };
  const { id } = await site.services.transact(({ db }) =>
    db.updateTable("bookings").set(ended).returning("id").executeTakeFirstOrThrow(),
  );

  await link(page, "Done").click();
  await expect(page.getByText("No sessions found.")).toBeVisible();
  await page.locator("summary", { hasText: "Filters" }).click();
  await page.getByRole("checkbox", { name: "Attended" }).check();
  await page.getByLabel("From", { exact: true }).fill(inDays(-2));
  await button(page, "Apply Filters").click();
  await expect(page.getByRole("alert")).toContainText(
    "Please select both From and To dates for the date range.",
  );
  await check(page);
  await page.getByLabel("To", { exact: true }).fill(inDays(1));
  await button(page, "Apply Filters").click();
  await expect(page.getByRole("alert")).toBeHidden();

  await link(page, "View details").click();
  await link(page, "Add a Review").click();
  await page.getByLabel("Your review").fill("Clear and kind.");
  await button(page, "Submit review").click();
  await expect(page.getByRole("alert")).toContainText("Choose a rating");
  await check(page);
  await page.getByRole("radio", { name: "4 stars" }).check();
  await button(page, "Submit review").click();
  await expect(page.getByText("Your review is published.")).toBeVisible();

  const mentorPage = await visit(meera);
  await mentorPage.goto(`/dashboard/reviews/${meera.id}`);
  await check(mentorPage);
  await link(mentorPage, "Reply to Asha Rao").click();
  await mentorPage.getByLabel("Your reply").fill("Thank you!");
  await button(mentorPage, "Post reply").click();
  await expect(mentorPage.getByText("Mentor's reply")).toBeVisible();
  await link(mentorPage, "Report a no-show").click();
  await mentorPage.getByLabel("What happened?").fill("I waited.");
  await button(mentorPage, "Send report").click();
  await expect(mentorPage.getByText("You reported a no-show.")).toBeVisible();

  await page.goto(`/dashboard/live-session/${id}`);
  await link(page, "Contest the report").click();
  await page.getByLabel("What happened?").fill("I was there.");
  await button(page, "Send to an admin").click();
  await expect(page.getByText("It is contested")).toBeVisible();
  await check(page);

  const adminPage = await visit(await site.member("Admin", { role: "admin" }));
  await adminPage.goto("/dashboard/admin/no-shows");
  await expect(adminPage.getByText("I was there.")).toBeVisible();
  await check(adminPage);
  await button(adminPage, "The session took place").click();
  await expect(adminPage.getByText("Nothing to decide")).toBeVisible();
});
