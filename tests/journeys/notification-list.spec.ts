import type { Page, WebSocketRoute } from "@playwright/test";
import { from, like, notificationsOf } from "../features/notifications/scene";
import { bell } from "../support/bell";
import { expect, test } from "../support/journey";

const rows = (page: Page) => page.getByRole("main").getByRole("listitem");
const dots = (page: Page) => page.getByRole("main").getByRole("button", { name: /^Mark as read/ });

test("a long list pages, filters and is marked read", async ({
  site,
  visit,
  check,
  javaScriptEnabled,
}) => {
  const [asha, ravi] = [await site.member("Asha Rao"), await site.member("Ravi Iyer")];
  const likes = Array.from({ length: 22 }, (_, index) => like(asha, ravi, index + 1));
  await notificationsOf(site).tell(from("follow", asha, ravi), ...likes);
  const page = await visit(asha);

  await page.goto("/dashboard/notifications?filter=bookings");
  await expect(page.getByText("No new notifications")).toBeVisible();
  await check(page);

  await page.getByRole("link", { name: "All", exact: true }).click();
  await expect(rows(page)).toHaveCount(20);
  await dots(page).first().click();
  await expect(bell(page)).toHaveAccessibleName("Notifications, 22 unread");

  if (javaScriptEnabled) await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  else await page.getByRole("link", { name: "Load more" }).click();
  await expect(rows(page).last()).toContainText("Ravi Iyer started following you");

  await page.getByRole("button", { name: "Mark all as read" }).click();
  await expect(page.getByText("0 unread", { exact: true })).toBeVisible();
  await expect(dots(page)).toHaveCount(0);
  await expect(rows(page)).toHaveCount(javaScriptEnabled ? 23 : 3);
});

test("a disconnected tab marks by form, and shows 0 on reconnect once all is read elsewhere", async ({
  site,
  visit,
  javaScriptEnabled,
}) => {
  test.skip(!javaScriptEnabled, "Only script opens a socket");
  const [asha, ravi] = [await site.member("Asha Rao"), await site.member("Ravi Iyer")];
  await notificationsOf(site).tell(like(asha, ravi, 1), like(asha, ravi, 2), like(asha, ravi, 3));
  const page = await visit(asha);
  const line = await socketLine(page);

  await page.goto("/dashboard/notifications");
  await dots(page).first().click();
  await expect(bell(page)).toHaveAccessibleName("Notifications, 2 unread");

  await (await site.client(asha)).post("/dashboard/notifications", { intent: "read-all" });
  await expect(dots(page)).toHaveCount(2);
  line.restore();
  await expect(bell(page)).toHaveAccessibleName("Notifications");
  await expect(dots(page)).toHaveCount(0);

  await line.cut();
  await notificationsOf(site).tell(from("follow", asha, ravi));
  line.restore();
  await expect(bell(page)).toHaveAccessibleName("Notifications, 1 unread");
  await expect(rows(page).first()).toContainText("Ravi Iyer started following you");

  await test.step("the dropdown says when it cannot load, and tries again", async () => {
    await page.route(/limit=8/, (route) => route.abort("internetdisconnected"));
    await bell(page).click();
    await expect(page.getByText("An error occurred with notifications")).toBeVisible();
    await page.unroute(/limit=8/);
    await page.getByRole("button", { name: "Retry" }).click();
    await expect(page.getByRole("banner").getByRole("listitem")).toHaveCount(4);
  });
});

/** Stands between the page and its socket server. While it is down, new connections wait. */
async function socketLine(page: Page) {
  let current: WebSocketRoute | undefined;
  let restore: () => void;
  const goDown = () => new Promise<void>((resolve) => (restore = resolve));
  let restored = goDown();

  await page.route(/transport=polling/, (route) => route.abort("internetdisconnected"));
  await page.routeWebSocket(/socket\.io/, async (route) => {
    await restored;
    current = route;
    route.connectToServer();
  });

  return {
    restore: () => restore(),
    async cut() {
      restored = goDown();
      await current?.close();
    },
  };
}
