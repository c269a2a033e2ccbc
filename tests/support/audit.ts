import AxeBuilder from "@axe-core/playwright";
import { expect, type BrowserContext, type Page } from "@playwright/test";

const RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];

/** axe needs script, so a page without it is copied, less its scripts, into the `auditor`. */
export async function auditPage(page: Page, auditor?: BrowserContext) {
  await page.waitForLoadState();
  const subject = auditor ? await copyInto(auditor, page) : page;

  // axe counts a link that is half scrolled under the top bar as too small, which would make the
  // result depend on where the page happens to be scrolled.
  const positionTopBar = (position: string) =>
    subject.locator("header.sticky").evaluateAll((bars, value) => {
      for (const bar of bars) bar.style.position = value;
    }, position);

  await positionTopBar("relative");
  const { violations } = await new AxeBuilder({ page: subject })
    .withTags(RULES)
    .setLegacyMode()
    .analyze();
  await positionTopBar("");
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`),
  );
  expect(found, `Accessibility of ${page.url()}`).toEqual([]);

  const overflow = await subject.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect(overflow, `Sideways scroll on ${page.url()}`).toBeLessThanOrEqual(0);
}

async function copyInto(auditor: BrowserContext, page: Page) {
  const body = (await page.content()).replace(
    /<script\b.*?<\/script>|<link rel="modulepreload"[^>]*>/gs,
    "",
  );
  const copy = auditor.pages()[0] ?? (await auditor.newPage());
  const address = new URL("/copy-for-audit", page.url()).href;

  await auditor.addCookies(await page.context().cookies());
  await copy.setViewportSize(page.viewportSize() ?? { width: 390, height: 844 });
  await copy.route(
    address,
    (route) => route.fulfill({ contentType: "text/html; charset=utf-8", body }),
    { times: 1 },
  );
  await copy.goto(address);
  return copy;
}
