import sharp from "sharp";
import { afterAll, describe, expect, test } from "vitest";
import { digestPace } from "~/features/notifications/digest/pace.server";
import { unsubscribeUrl } from "~/features/notifications/digest/unsubscribe.server";
import { startSite } from "../../support/site";
import { booking, comment, from, like, notificationsOf } from "./scene";

const site = await startSite({ settings: { SITE_NAME: "Chai Club" } });
afterAll(site.close);
const { tell, list } = notificationsOf(site);

async function scene() {
  const [asha, ravi] = [await site.member("Asha Rao"), await site.member("Ravi Iyer")];
  return { asha, ravi, client: await site.client(asha) };
}

describe("the notifications page", () => {
  test("marks a notification read, then leads to what it is about", async () => {
    const { asha, ravi, client } = await scene();
    const update = { type: "status_update", to: asha.id, message: "News" } as const;
    await tell(
      like(asha, ravi, 5),
      booking("user_booked", asha, ravi),
      from("friend_request", asha, ravi),
      from("follow", asha, ravi),
      { ...update, targetUrl: "/dashboard/feedback" },
      { ...update, targetUrl: "//other.example" },
      update,
    );

    const destinations = [];
    for (const { id } of (await list(asha)).notifications.toReversed()) {
      const response = await client.post(`/dashboard/notifications?id=${id}`, { intent: "open" });
      destinations.push(response.headers.get("Location"));
    }
    expect(destinations).toEqual([
      "/dashboard/posts/5",
      "/dashboard/live-session",
      "/dashboard/connect?tab=requests",
      `/dashboard/view-profile/${ravi.id}`,
      "/dashboard/feedback",
      "/dashboard/notifications",
      "/dashboard/notifications",
    ]);
    expect((await list(asha)).unread_count).toBe(0);
  });

  test("does not open another member's notification", async () => {
    const { asha, ravi, client } = await scene();
    await tell(like(ravi, asha, 6));
    const id = (await list(ravi)).notifications[0]?.id;
    const response = await client.post(`/dashboard/notifications?id=${id}`, { intent: "open" });

    expect(response.headers.get("Location")).not.toContain("/posts/");
    expect(await client.text("/dashboard/notifications")).toContain(
      "That notification is no longer there.",
    );
    expect((await list(ravi)).unread_count).toBe(1);
  });

  test("shows members' text as text", async () => {
    const { asha, client } = await scene();
    await tell(comment(asha, await site.member("<i>Ravi</i>"), 1, "<img src=x>"));
    const page = await client.text("/dashboard/notifications");

    expect(page).toContain("&lt;i&gt;Ravi&lt;/i&gt; commented on your post");
    expect(page).not.toContain("<img src=x>");
  });

  test("names what is wrong with a bad address", async () => {
    const { client } = await scene();
    for (const [query, problem] of [
      ["before=yesterday", "That page of notifications does not exist"],
      ["filter=spam", "The filter must be one of"],
    ] as const) {
      const response = await client.get(`/dashboard/notifications?${query}`);
      expect([response.status, await response.text()]).toEqual([
        400,
        expect.stringContaining(problem),
      ]);
    }
  });
});

test("the bell is a link with the exact count in its name and at most 99+ on its face", async () => {
  const { asha, ravi, client } = await scene();
  await tell(...Array.from({ length: 120 }, (_, index) => like(asha, ravi, index + 1)));

  expect(await client.text("/dashboard/profile/notifications")).toMatch(
    /<a href="\/dashboard\/notifications"[^>]*aria-label="Notifications, 120 unread">.*?>99\+</,
  );
});

test("settings on a site without SMTP say that no email will come", async () => {
  const page = await (await scene()).client.text("/dashboard/profile/notifications");

  expect(page).toContain("This site is not set up to send email");
  expect(page).toContain('name="email"');
});

describe("an unsubscribe link", () => {
  const oneClick = (url: string) =>
    fetch(url, {
      method: "POST",
      redirect: "manual",
      body: new URLSearchParams("List-Unsubscribe=One-Click"),
    });

  test("changes nothing when fetched, and works when posted with no cookie", async () => {
    const { asha } = await scene();
    const url = unsubscribeUrl(site.services.config, asha.id);

    expect((await fetch(url)).status).toBe(200);
    expect(await digestPace(site.db, asha.id)).toBe("daily");
    expect((await oneClick(url)).status).toBe(200);
    expect(await digestPace(site.db, asha.id)).toBe("never");
  });

  test("is refused when altered", async () => {
    const { asha, ravi } = await scene();
    const url = unsubscribeUrl(site.services.config, asha.id);

    for (const altered of [
      url.replace(`=${asha.id}.`, `=${ravi.id}.`),
      url.slice(0, -1),
      url.split("?")[0] as string,
    ]) {
      for (const response of [await fetch(altered), await oneClick(altered)]) {
        expect([response.status, await response.text()]).toEqual([
          400,
          expect.stringContaining("link is not complete"),
        ]);
      }
    }
    expect(await digestPace(site.db, ravi.id)).toBe("daily");
  });
});

test("the manifest carries the site's name, and its icons have the sizes that it states", async () => {
  const visitor = await site.client();
  expect(await visitor.text("/auth/login")).toContain(
    'rel="manifest" href="/manifest.webmanifest"',
  );
  const manifest = await (await visitor.get("/manifest.webmanifest")).json();

  expect(manifest).toMatchObject({ name: "Chai Club", display: "standalone" });
  expect(manifest.icons).toHaveLength(3);
  for (const { src, sizes } of manifest.icons) {
    const { width, height } = await sharp(await (await visitor.get(src)).arrayBuffer()).metadata();
    expect(`${width}x${height}`).toBe(sizes);
  }
});
