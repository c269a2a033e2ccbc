import type { Page } from "@playwright/test";
import { unsubscribeUrl } from "~/features/notifications/digest/unsubscribe.server";
import { expect, test } from "../support/journey";
import { startSmtpServer } from "../support/mail";
import { createPushDevice } from "../support/push";

const SETTINGS = "/dashboard/profile/notifications";

test.use({
  async siteOptions({}, provide) {
    const smtp = await startSmtpServer();
    await provide({ settings: { SMTP_URL: smtp.url } });
    await smtp.close();
  },
});

test("a member chooses topics, unsubscribes from a mail's link and turns push on", async ({
  site,
  visit,
  check,
  javaScriptEnabled,
}) => {
  const asha = await site.member("Asha Rao");
  const page = await visit(asha);
  const { subscription } = createPushDevice();
  if (javaScriptEnabled) await standInForPushService(page, subscription);

  await test.step("choices are kept", async () => {
    await page.goto(SETTINGS);
    await check(page);
    await page.getByLabel("Likes: In app").uncheck();
    await page.getByLabel("Likes: Email").check();
    await page.getByLabel("Once a week").check();
    await page.getByRole("button", { name: "Save settings" }).click();
    await expect(page.getByText("Notification settings saved.")).toBeVisible();

    await page.reload();
    await expect(page.getByLabel("Likes: In app")).not.toBeChecked();
    for (const label of ["Likes: Email", "Mentions: In app", "Once a week"]) {
      await expect(page.getByLabel(label)).toBeChecked();
    }
  });

  await test.step("unsubscribing needs no sign-in", async () => {
    const inbox = await visit();
    await inbox.goto(unsubscribeUrl(site.services.config, asha.id));
    await check(inbox);
    await inbox.getByRole("button", { name: "Unsubscribe" }).click();
    await expect(inbox.getByText("You are unsubscribed.")).toBeVisible();

    await page.reload();
    await expect(page.getByLabel("Never")).toBeChecked();
  });

  if (!javaScriptEnabled) {
    await expect(page.getByText("push notifications needs JavaScript")).toBeVisible();
    return;
  }

  const stored = () =>
    site.db.selectFrom("push_subscriptions").select(["endpoint", "p256dh", "auth"]).execute();

  await test.step("permission is asked for only by the button", async () => {
    await expect(page.locator("html[data-asked]")).toHaveCount(0);
    await page.getByRole("button", { name: "Turn on push" }).click();
    await expect(page.getByText("On for this device until you log out.")).toBeVisible();
    await expect(page.locator("html[data-asked]")).toHaveCount(1);
    await expect(page.getByRole("button", { name: "Turn off push" })).toBeFocused();
    expect(await stored()).toEqual([subscription]);
    await check(page);
  });

  await test.step("the service worker shows a push message", async () => {
    const devTools = await page.context().newCDPSession(page);
    const registered = new Promise<string>((resolve) =>
      devTools.on(
        "ServiceWorker.workerRegistrationUpdated",
        ({ registrations: [first] }) => first && resolve(first.registrationId),
      ),
    );
    await devTools.send("ServiceWorker.enable");
    await devTools.send("ServiceWorker.deliverPushMessage", {
      origin: site.url,
      registrationId: await registered,
      data: JSON.stringify({ title: "New like", body: "Ravi liked your post", url: "/dashboard" }),
    });

    const shown = () =>
      page.evaluate(async () => {
        const all = await (await navigator.serviceWorker.ready).getNotifications();
        return all.map(({ title, body, data }) => [title, body, data.url]);
      });
    await expect.poll(shown).toEqual([["New like", "Ravi liked your post", "/dashboard"]]);
  });

  await page.getByRole("button", { name: "Turn off push" }).click();
  await expect(page.getByRole("button", { name: "Turn on push" })).toBeVisible();
  expect(await stored()).toEqual([]);
});

/** Left to itself, the browser would register with its maker's push service. */
async function standInForPushService(page: Page, subscription: Record<string, string>) {
  await page.context().grantPermissions(["notifications"]);
  await page.addInitScript(({ endpoint, ...keys }) => {
    let current: object | null = null;
    Object.assign(PushManager.prototype, {
      getSubscription: async () => current,
      subscribe: async () => (current = { endpoint, toJSON: () => ({ keys }) }),
    });
    Notification.requestPermission = async () => {
      document.documentElement.dataset.asked = "";
      return "granted";
    };
  }, subscription);
}
