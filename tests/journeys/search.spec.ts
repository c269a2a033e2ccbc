import { randomUUID } from "node:crypto";
import { computeTrends } from "~/features/news/compute-trends.server";
import { createPost } from "~/features/posts/create-post.server";
import { setLike } from "~/features/posts/mark-post.server";
import { succeed } from "~/platform/operation.server";
import type { Viewer } from "~/platform/viewer.server";
import { expect, test } from "../support/journey";

test("a member searches for people, posts and hashtags, and sees what is trending", async ({
  site,
  visit,
  check,
  javaScriptEnabled,
}) => {
  const { services } = site;
  const [asha, ravi] = [await site.member("Asha Rao"), await site.member("Chaitanya Das")];
  const write = (viewer: Viewer, body: string) =>
    succeed(createPost, { services, viewer }, { body, submissionKey: randomUUID() });

  for (let cup = 1; cup <= 11; cup++) await write(asha, `Cup ${cup} of #ChaiTime`);
  const { id: postId } = await write(ravi, "मेरी #ग़लती: too much sugar at #chaitime");
  await succeed(setLike, { services, viewer: asha }, { postId, on: true });
  await computeTrends.run(services, null, {
    signal: new AbortController().signal,
    isLastAttempt: false,
  });

  const page = await visit(await site.member("Zoya Khan"));
  const box = page.getByRole("searchbox");
  async function search(query: string) {
    await box.fill(query);
    if (!javaScriptEnabled) await box.press("Enter");
    await page.waitForURL((url) => url.searchParams.get("q") === query);
  }

  await page.goto("/dashboard/posts");
  await page.getByRole("link", { name: "Search" }).click();
  await expect(page.getByRole("heading", { name: "Find creators by category" })).toBeVisible();
  await check(page);

  await search("chai");
  await expect(page.getByRole("link", { name: `@${ravi.username}` })).toBeVisible();
  if (javaScriptEnabled) await expect(box).toBeFocused();
  await check(page);
  if (javaScriptEnabled) await page.getByRole("article").last().scrollIntoViewIfNeeded();
  else await page.getByRole("link", { name: "Load more" }).click();
  await expect(page.getByText("Cup 1 of")).toBeVisible();

  await search('"गलती" *');
  await expect(page.getByRole("article")).toHaveCount(1);
  await page.getByRole("link", { name: "Hashtags" }).click();
  await expect(page.getByRole("link", { name: "#ग़लती Last used" })).toBeVisible();
  await check(page);

  await search("x".repeat(101));
  await expect(page.getByRole("alert")).toHaveText("A search can have at most 100 characters");
  await search("coffee");
  await page.getByRole("link", { name: "Browse instead" }).click();
  await page.getByRole("link", { name: "Trending news" }).click();
  await expect(page.getByRole("article")).toContainText("too much sugar");
  await check(page);

  await page.getByRole("link", { name: "#chaitime 2 people this week" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("#chaitime");
});
