import { join } from "node:path";
import type { ServerBuild } from "@remix-run/node";
import { afterAll, describe, expect, test } from "vitest";
import { nextEvent } from "../support/client";
import { ROOT } from "../support/files";
import { startSite } from "../support/site";
import { OPEN_TO_POST, OPEN_TO_READ, WITHOUT_CSRF } from "./open-routes";

const build: ServerBuild = await import(join(ROOT, "build/server/index.js"));
const site = await startSite();
afterAll(site.close);

function pathOf(id?: string): string {
  const route = build.routes[id ?? ""];
  const own = route?.path?.replace(/:\w+/g, "1").replace("*", "no-such-page");
  return route ? pathOf(route.parentId) + (own ? `/${own}` : "") : "";
}

const routes = Object.values(build.routes).map(({ id, module, index }) => ({
  id,
  module,
  page: pathOf(id) || "/",
  // Script can call a loader or action directly, without its layouts.
  data: `${pathOf(id) || "/"}?${index ? "index&" : ""}_data=${encodeURIComponent(id)}`,
}));
const loaders = routes.filter(({ module }) => module.loader);
const actions = routes.filter(({ module }) => module.action);

const destination = (response: Response) =>
  response.headers.get("Location") ?? response.headers.get("X-Remix-Redirect") ?? "";
const asksForLogin = (response: Response) =>
  destination(response).startsWith("/auth/login?returnTo=");

async function idsWhere(
  candidates: typeof routes,
  isFound: (route: (typeof routes)[number]) => Promise<boolean>,
) {
  const ids = [];
  for (const route of candidates) if (await isFound(route)) ids.push(route.id);
  return ids.sort();
}

describe("a visitor who is not signed in", () => {
  test("can call only the listed loaders", async () => {
    const client = await site.client();
    const open = await idsWhere(loaders, async ({ data }) => !asksForLogin(await client.get(data)));
    expect(open).toEqual(OPEN_TO_READ.toSorted());
  });

  test("can post only to the listed actions, even with a CSRF token", async () => {
    const client = await site.client();
    const open = await idsWhere(
      actions,
      async ({ data }) => !asksForLogin(await client.post(data)),
    );
    expect(open).toEqual(OPEN_TO_POST.toSorted());
  });

  test("is sent from every dashboard page to log in, and then back", async () => {
    const client = await site.client();
    for (const { page } of routes.filter(({ page }) => page.startsWith("/dashboard"))) {
      expect(destination(await client.get(page))).toBe(
        `/auth/login?returnTo=${encodeURIComponent(page)}`,
      );
    }
  });

  test("cannot open a socket, and so can send no event", async () => {
    await expect((await site.client()).socket()).rejects.toThrow("Please log in");
  });
});

describe("a signed-in browser", () => {
  test("has every post without a CSRF token refused", async () => {
    const client = await site.client(await site.member("Asha Rao", { role: "admin" }));
    await client.csrf();
    const unguarded = await idsWhere(actions, async ({ data }) => {
      const response = await client.post(data, { csrf: "" });
      return !(
        response.status === 403 && (await response.text()).includes("This form has expired")
      );
    });
    expect(unguarded).toEqual(WITHOUT_CSRF.toSorted());
  });

  test("cannot use another browser's CSRF token", async () => {
    const client = await site.client(await site.member("Asha Rao"));
    const response = await client.post("/auth/logout", {
      csrf: await (await site.client()).csrf(),
    });
    expect(response.status).toBe(403);
  });

  test("has a post from a foreign Origin refused, token or not", async () => {
    const client = await site.client(await site.member("Asha Rao"));
    const body = new URLSearchParams({ csrf: await client.csrf() });
    const response = await client.request("/auth/logout", {
      method: "POST",
      body,
      headers: { origin: "https://other.example" },
    });
    expect(response.status).toBe(403);
    expect(await response.text()).toContain("APP_URL");
  });

  test("has a socket from a foreign Origin refused", async () => {
    const client = await site.client(await site.member("Asha Rao"));
    await expect(client.socket({ origin: "https://other.example" })).rejects.toThrow();
    (await client.socket({ origin: site.url })).close();
  });

  test("is refused on every admin route unless its member is an admin", async () => {
    const client = await site.client(await site.member("Asha Rao"));
    for (const { id, data, module } of routes.filter(({ page }) =>
      page.startsWith("/dashboard/admin"),
    )) {
      if (module.loader) expect((await client.get(data)).status, id).toBe(403);
      if (module.action) expect((await client.post(data)).status, id).toBe(403);
    }
  });

  test("loses that session's sockets, and only those, on logging out", async () => {
    const member = await site.member("Asha Rao");
    const [phone, laptop] = [await site.client(member), await site.client(member)];
    const [firstTab, secondTab, otherDevice] = [
      await phone.socket(),
      await phone.socket(),
      await laptop.socket(),
    ];
    const oldCookie = phone.cookie();
    const ended = Promise.all([
      nextEvent(firstTab, "disconnect"),
      nextEvent(secondTab, "disconnect"),
    ]);

    await phone.post("/auth/logout");

    expect(await ended).toEqual(["io server disconnect", "io server disconnect"]);
    await expect(phone.socket({ cookie: oldCookie })).rejects.toThrow("Please log in");
    otherDevice.emit("no_such_event");
    expect(await nextEvent(otherDevice, "error")).toEqual({ error: "Unknown event" });
    otherDevice.close();
  });
});
