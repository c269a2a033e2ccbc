import { test as base, expect, type BrowserContext, type Page } from "@playwright/test";
import { auditPage } from "./audit";
import { startSite, type Site, type SiteOptions } from "./site";

export { expect };

interface Fixtures {
  siteOptions: SiteOptions;
  site: Site;
  /** Opens a browser of its own, signed in if a member is given. */
  visit: (member?: { id: number }, on?: Site) => Promise<Page>;
  /** Waits for the page to be ready, then fails on any axe violation or sideways scroll. */
  check: (page: Page) => Promise<void>;
}

/** What Chromium logs for a refused form, a lost connection or a restart, all done on purpose. */
const EXPECTED_NOISE =
  /status of 4\d\d|ERR_INTERNET_DISCONNECTED|ERR_CONNECTION_(REFUSED|RESET)|WebSocket connection to/;

/** Every journey runs with JavaScript on and off, and fails on any console error or server fault. */
export const test = base.extend<Fixtures>({
  siteOptions: [{}, { option: true }],

  async site({ siteOptions }, provide) {
    const site = await startSite(siteOptions);
    await provide(site);
    await site.close();
    expect(
      site
        .output()
        .split("\n")
        .filter((line) => line.startsWith('{"level":50')),
    ).toEqual([]);
  },

  async visit({ browser, site: ownSite, javaScriptEnabled }, provide) {
    const contexts: BrowserContext[] = [];
    const problems: string[] = [];

    await provide(async (member, site = ownSite) => {
      const context = await browser.newContext({ baseURL: site.url });
      contexts.push(context);
      // A page must be gone before its site is, or what it was still fetching fails.
      const closeSite = site.close;
      site.close = () => context.close().then(closeSite);

      if (member) {
        const [name, value] = (await site.cookieFor(member)).split("=") as [string, string];
        await context.addCookies([{ name, value, url: site.url, httpOnly: true }]);
      }

      context.on("weberror", (error) => problems.push(String(error.error())));
      context.on("console", (message) => {
        if (message.type() === "error" && !EXPECTED_NOISE.test(message.text()))
          problems.push(message.text());
      });
      context.on("response", (response) => {
        const isPart = ["image", "script", "stylesheet", "font"].includes(
          response.request().resourceType(),
        );
        if (isPart && response.status() >= 400)
          problems.push(`${response.status()} ${response.url()}`);
      });

      const page = await context.newPage();
      if (javaScriptEnabled) waitForHydrationAfterLoads(page);
      return page;
    });

    for (const context of contexts) await context.close();
    expect(problems).toEqual([]);
  },

  async check({ browser, javaScriptEnabled }, provide) {
    const auditor = javaScriptEnabled
      ? undefined
      : await browser.newContext({ javaScriptEnabled: true });
    await provide(async (page) => {
      if (javaScriptEnabled) await settled(page);
      await auditPage(page, auditor);
    });
    await auditor?.close();
  },
});

export async function settled(page: Page) {
  await page
    .locator("html[data-hydrated]:not(:has([data-navigating]))")
    .waitFor({ state: "attached" });
}

function waitForHydrationAfterLoads(page: Page) {
  for (const name of ["goto", "reload"] as const) {
    const load = page[name].bind(page) as (...args: unknown[]) => ReturnType<Page["reload"]>;
    page[name] = async (...args: unknown[]) => {
      const response = await load(...args);
      if (response?.headers()["content-type"]?.includes("html")) await settled(page);
      return response;
    };
  }
}
