import { readFileSync } from "node:fs";
import type { Page, Route } from "@playwright/test";
import { sql } from "kysely";
import { MEGABYTE } from "~/common/media";
import { sample } from "../support/files";
import { expect, test } from "../support/journey";
import type { Site } from "../support/site";

const file = (name: string, buffer: Buffer | string) => ({
  name,
  mimeType: "application/octet-stream",
  buffer: Buffer.from(buffer),
});

/** The sample, with enough padding to be sent in two pieces. */
function paddedClip() {
  const padding = Buffer.alloc(9 * MEGABYTE);
  padding.writeUInt32BE(padding.length);
  padding.write("free", 4);
  return file(
    "holiday.mov",
    Buffer.concat([readFileSync(sample("sideways-with-gps.mov")), padding]),
  );
}

/** Keeps conversions waiting, as a busy server would, until the returned function is called. */
async function holdConversions({ services }: Site) {
  await services.transact(({ db }) =>
    sql`create trigger hold after insert on jobs when new.lane = 'heavy' begin
      update jobs set run_at = run_at * 2 where id = new.id; end`.execute(db),
  );
  return () =>
    services.transact(({ db }) =>
      db.updateTable("jobs").set({ run_at: 0 }).where("lane", "=", "heavy").execute(),
    );
}

/** Presses Post while the second piece is on its way, and then loses the connection for a while. */
async function postThroughAnOutage(page: Page, check: (page: Page) => Promise<void>) {
  const offsets: number[] = [];
  const secondPiece = new Promise<Route>((resolve) => {
    void page.route("/uploads/*", (route) => {
      const isPiece = route.request().method() === "PATCH";
      if (isPiece) offsets.push(Number(route.request().headers()["upload-offset"]) / MEGABYTE);
      return isPiece && offsets.length === 2 ? resolve(route) : route.continue();
    });
  });

  await page.getByLabel("Video", { exact: true }).setInputFiles(paddedClip());
  const held = await secondPiece;
  await page.getByRole("button", { name: "Post", exact: true }).click();
  await expect(page.getByText("This will be sent when the upload finishes.")).toBeVisible();
  await expect(page.getByText("88%")).toBeVisible();

  await page.context().setOffline(true);
  await held.abort("internetdisconnected");
  await expect(page.getByRole("alert").filter({ hasText: "The connection dropped" })).toBeVisible();
  await check(page);
  await page.context().setOffline(false);

  await page.waitForURL(/preview/);
  expect(offsets).toEqual([0, 8, 8]);
}

test("a member posts a video with captions, waits for it, and others can play it", async ({
  site,
  visit,
  check,
  javaScriptEnabled,
}) => {
  const release = await holdConversions(site);
  const page = await visit(await site.member("Asha Rao"));
  const post = page.getByRole("button", { name: "Post", exact: true });

  await page.goto("/dashboard/create");
  await page.getByLabel("Caption", { exact: true }).fill("From the terrace");
  await page.getByText("Add a video instead").click();
  await page.getByLabel("Video", { exact: true }).setInputFiles(file("list.mp4", "#EXTM3U\n"));
  await post.click();
  await expect(page.getByRole("alert")).toContainText("list.mp4 is not a video");
  await expect(page.getByLabel("Caption", { exact: true })).toHaveValue("From the terrace");
  await check(page);

  await page
    .getByLabel("Captions (optional)")
    .setInputFiles(file("words.srt", "1\r\n00:00:00,000 --> 00:00:02,000\r\nनमस्ते\r\n"));
  if (javaScriptEnabled) {
    await postThroughAnOutage(page, check);
  } else {
    await page.getByLabel("Video", { exact: true }).setInputFiles(paddedClip());
    await post.click();
  }
  await expect(page.getByRole("progressbar", { name: "Preparing" })).toBeVisible();
  await check(page);

  await release();
  await expect(async () => {
    if (!javaScriptEnabled) await page.getByRole("link", { name: "Check again" }).click();
    await expect(page).toHaveURL(/\/dashboard\/posts\/\d+/, { timeout: 1000 });
  }).toPass();

  const other = await visit(await site.member("Ravi Das"));
  await other.goto(page.url());
  const video = other.getByLabel("Video by Asha Rao");
  await check(other);

  const captions = await other.request.get(
    String(await video.locator("track").getAttribute("src")),
  );
  expect(await captions.text()).toContain("नमस्ते");
  expect((await other.request.get(String(await video.getAttribute("poster")))).status()).toBe(200);

  await video.press("Space");
  await expect(video).toHaveJSProperty("videoHeight", 640);
});
