import { expect, test } from "../support/journey";
import { PASSWORD } from "../support/members";
import { sample } from "../support/files";

// What `npm run preview` runs: the built pages alone, with no server.ts and so no sockets.
test.use({ siteOptions: { command: ["node_modules/.bin/remix-serve", "build/server/index.js"] } });

test("the pages work with no socket server", async ({ site, visit }) => {
  const asha = await site.member("Asha Rao");
  const page = await visit();
  const socketAttempts: string[] = [];
  page.on("websocket", (socket) => socketAttempts.push(socket.url()));

  await page.goto("/");
  await page.getByRole("link", { name: "Log in" }).click();
  await page.getByLabel("Email").fill(asha.email);
  await page.getByLabel("Password").fill(PASSWORD);
  await page.getByRole("button", { name: "Log in" }).click();
  await expect(page).toHaveURL("/dashboard");

  await page.goto("/dashboard/create");
  await page.locator("textarea").first().fill("Made in preview");
  await page.locator("input[type=file]").first().setInputFiles(sample("sideways-with-gps.jpg"));
  await page.getByRole("button", { name: "Post", exact: true }).click();
  await expect(page.getByRole("article")).toContainText("Made in preview");

  for (const path of ["connect", "messages", "notifications", "live-session"]) {
    expect((await page.goto(`/dashboard/${path}`))?.status()).toBe(200);
  }
  expect(socketAttempts).toEqual([]);
});
