import { expect, test } from "../support/journey";

test("a post made while offline keeps its text, and is sent once", async ({
  site,
  visit,
  check,
  javaScriptEnabled,
}) => {
  const page = await visit(await site.member("Asha Rao"));
  await page.goto("/dashboard/create");
  await page.getByLabel("Caption", { exact: true }).fill("Written on the train");
  const post = () => page.getByRole("button", { name: "Post", exact: true }).click();

  // Without script, the browser's own error page and its Back button do this job.
  if (javaScriptEnabled) {
    await page.context().setOffline(true);
    await post();
    await expect(page.getByRole("alert")).toContainText("Connection Problem");
    await page.getByRole("button", { name: "Try Again" }).click();
    await expect(page.getByRole("alert")).toContainText("Connection Problem");
    await expect(page.getByLabel("Caption", { exact: true })).toHaveValue("Written on the train");
    await page.context().setOffline(false);
  } else {
    await post();
  }

  await expect(page.getByRole("article")).toContainText(["Written on the train"]);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await check(page);
});
