import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { findChromium } from "../../../bin/setup/programs.js";
import type { Bench } from "../bench";

/** Every script and stylesheet that Chromium fetches for the feed, the socket library included. */
export default async function (bench: Bench) {
  const browser = await chromium.launch({ executablePath: findChromium() });
  const page = await browser.newPage();
  const [name, value] = (await bench.site.cookieFor(await bench.member("member1"))).split("=");
  await page.context().addCookies([{ name, value, url: bench.site.url }]);

  const sizes = new Map<string, Promise<number>>();
  page.on("response", (response) => {
    if (/\.(js|css)$/.test(response.url()))
      sizes.set(
        response.url(),
        response.body().then((body) => gzipSync(body).length),
      );
  });
  await Promise.all([
    page.waitForEvent("websocket"),
    page.goto(`${bench.site.url}/dashboard/posts`, { waitUntil: "networkidle" }),
  ]);

  const bytes = (await Promise.all(sizes.values())).reduce((sum, size) => sum + size);
  await browser.close();
  bench.report({
    name: "Feed's JS and CSS, gzipped",
    value: bytes / 1000,
    unit: "KB",
    target: 135,
    detail: `${sizes.size} files`,
  });
}
