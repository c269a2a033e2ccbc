import { openPublicPage } from "~/features/profiles/index.server";
import { succeed } from "~/platform/operation.server";
import { expect, test as base } from "../support/journey";
import { linkIn, startSmtpServer } from "../support/mail";
import { PASSWORD } from "../support/members";
import { makeMentor } from "../support/mentors";

const test = base.extend<{ smtp: Awaited<ReturnType<typeof startSmtpServer>> }>({
  async smtp({}, provide) {
    const smtp = await startSmtpServer();
    await provide(smtp);
    await smtp.close();
  },
  siteOptions: ({ smtp }, provide) =>
    provide({ settings: { SMTP_URL: smtp.url, MAIL_FROM: "sessions@sabo.test" } }),
});

test("a visitor picks a public slot, joins, confirms their address and books that slot", async ({
  site,
  smtp,
  visit,
  check,
}) => {
  const meera = await site.member("Meera Krishnan");
  await makeMentor(site.services, meera);
  await succeed(openPublicPage, { services: site.services, viewer: meera }, {});

  const page = await visit();
  const press = (name: string) => page.getByRole("button", { name, exact: true }).click();
  await page.goto(`/@${meera.username}`);

  // The last one shown is days away, so it stays free whatever the hour.
  const slot = page.getByRole("link", { name: /^\d+:\d\d [ap]m, / }).last();
  const [time, ...date] = ((await slot.getAttribute("aria-label")) as string).split(", ");
  await slot.click();

  await page.getByLabel("Full name").fill("Asha Rao");
  await page.getByLabel("Email").fill("asha@example.test");
  await page.getByLabel("Password").fill(PASSWORD);
  await page.getByLabel("I accept the policy").check();
  await press("Sign up");
  await page.getByLabel("Age", { exact: true }).fill("26");
  await press("Continue");

  await expect(page.getByRole("radio", { checked: true })).toHaveAccessibleName(
    new RegExp(`^${time} - `),
  );
  await expect(page.getByText("open the link mailed to asha@example.test")).toBeVisible();
  await check(page);
  await page.getByLabel("Topic").fill("Reel hooks");
  await press("Book Now");
  await expect(page.getByRole("alert")).toContainText("Confirm your email address");

  await expect.poll(() => smtp.to("asha@example.test")).toHaveLength(1);
  const mailTab = await page.context().newPage();
  await mailTab.goto(linkIn(smtp.to("asha@example.test")[0]));
  await mailTab.getByRole("button", { name: "Confirm my address" }).click();
  await expect(mailTab.getByText("Your email address is confirmed.")).toBeVisible();
  await mailTab.close();

  await press("Book Now");
  await press("Confirm Booking");
  await expect(page.getByRole("heading", { name: "Session Booked Successfully!" })).toBeVisible();
  await expect(page.getByRole("main")).toContainText(
    new RegExp(`Reel hooksDate${date.join(", ")} \\d{4}Time${time}`),
  );

  const subjects = () => smtp.received.map(({ subject }) => subject?.split(":")[0]).slice(1);
  await expect.poll(subjects).toEqual(["Confirmed", "Confirmed"]);
});
