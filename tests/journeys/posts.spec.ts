import type { Page } from "@playwright/test";
import { DAY, localDate } from "~/common/time";
import { sceneOn } from "../features/posts/scene";
import { sample } from "../support/files";
import { expect, test } from "../support/journey";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });

test("a creator posts photos, previews, schedules, edits and deletes", async ({
  site,
  visit,
  check,
}) => {
  const page = await visit(await site.member("Asha Rao", { age: undefined }));
  const caption = page.getByLabel("Caption", { exact: true });
  const photos = page.getByLabel("Photos", { exact: true });
  const post = page.getByRole("article");

  await test.step("a damaged photo gets a message, and the caption is kept", async () => {
    await page.goto("/dashboard");
    await check(page);
    await link(page, "Write the first post").click();
    await caption.fill("Sunrise in Munnar #ग़लती example.com");
    await photos.setInputFiles(sample("cut-short.jpg"));
    await button(page, "Post").click();

    await expect(page.getByRole("alert")).toContainText("cut-short.jpg is damaged");
    await expect(caption).toHaveValue(/Sunrise in Munnar/);
    await check(page);
  });

  await test.step("a public post asks for an age, and is previewed", async () => {
    await photos.setInputFiles([
      sample("sideways-with-gps.jpg"),
      sample("part transparent (1).png"),
    ]);
    await page.getByLabel("Alt text").first().fill("Three colours");
    await page.getByRole("radio", { name: "Public" }).check();
    await page.getByLabel("Your age").fill("24");
    await page.getByText("More options").click();
    await page.getByLabel("Paid partnership").check();

    await button(page, "Preview").click();

    await expect(page.getByText("This is a draft")).toBeVisible();
    await expect(post.getByRole("img")).toHaveCount(2);
    await check(page);
    await button(page, "Post").click();
    await expect(page.getByText("Your post is published.")).toBeVisible();
    await expect(post).toContainText("Public · Paid partnership");
    await expect(post.getByRole("img", { name: "Three colours" })).toBeVisible();
    await expect(link(page, "example.com")).toHaveAttribute("rel", /nofollow noopener/);
  });

  await test.step("a visitor opens its link", async () => {
    await link(page, "Share").click();
    const address = await page.getByLabel("Link", { exact: true }).inputValue();
    await expect(link(page, "Send in a message")).toHaveAttribute("href", /messages\?share=\d+/);
    await check(page);

    const visitor = await visit();
    await visitor.goto(address);
    await expect(visitor.getByRole("article")).toContainText("Sunrise in Munnar");
    await check(visitor);
  });

  await test.step("it is edited from its hashtag's page", async () => {
    await page.goto("/dashboard/posts");
    await post.getByRole("link", { name: /^#/ }).click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(/^#/);
    await link(page, "More options").click();
    await link(page, "Edit post").click();

    await expect(page.getByLabel("Alt text for photo 1")).toHaveValue("Three colours");
    await check(page);
    await caption.fill("Sunset, in fact");
    await page.getByRole("group", { name: "Photo 1" }).getByLabel("Remove").check();
    await button(page, "Save changes").click();
    await expect(post).toContainText("Public · Edited · Paid partnership");
    await expect(post.getByRole("img")).toHaveAttribute("alt", "Photo by Asha Rao");
  });

  await test.step("it is deleted", async () => {
    await link(page, "More options").click();
    await link(page, "Delete post").click();
    await button(page, "Delete").click();
    await expect(page.getByText("Post deleted.")).toBeVisible();
    await expect(post).toHaveCount(0);
  });

  await test.step("another is scheduled, and then posted early", async () => {
    await page.goto("/dashboard/create");
    await caption.fill("Coming soon");
    await page.getByText("More options").click();
    await page.getByLabel("Schedule for").fill(`${localDate(Date.now() + 3 * DAY, "UTC")}T18:30`);
    await page.getByRole("button", { name: /^(Post|Schedule)$/ }).click();

    await expect(page.getByText(/Scheduled for .* 6:30 pm/)).toBeVisible();
    await check(page);
    await page.getByRole("link", { name: /^Coming soon/ }).click();
    await button(page, "Post now").click();
    await expect(page).toHaveURL("/dashboard/posts");
    await expect(post).toContainText("Coming soon");
  });
});

test("a member reads the feed, likes, saves, reshares and comments", async ({
  site,
  visit,
  check,
  javaScriptEnabled,
}) => {
  const [asha, bela] = [await site.member("Asha Rao"), await site.member("Bela Das")];
  const scene = sceneOn(site.services);
  for (let number = 1; number <= 22; number++) await scene.post(asha, `Thought number ${number}.`);

  const page = await visit(bela);
  const posts = page.getByRole("article");
  const oldest = posts.filter({ hasText: "number 1." });
  const mark = (name: string) => oldest.getByRole("button", { name });

  await test.step("a new member starts on Discover, twenty at a time", async () => {
    await page.goto("/dashboard");
    await expect(link(page, "Discover")).toHaveAttribute("aria-current", "page");
    await expect(posts).toHaveCount(20);
    await check(page);

    if (javaScriptEnabled) await posts.last().scrollIntoViewIfNeeded();
    else await link(page, "Load more").click();
    await expect(oldest).toBeVisible();
  });

  await test.step("marks stay on the page where they were made, and survive Back", async () => {
    for (const name of ["Like", "Reshare", "Save"]) {
      await mark(name).click();
      await expect(mark(name)).toHaveAttribute("aria-pressed", "true");
    }
    await expect
      .poll(() => site.db.selectFrom("post_saves").select("id").execute())
      .toHaveLength(1);

    await oldest.getByRole("link", { name: "Comments" }).click();
    await expect(page.getByText("No comments yet")).toBeVisible();
    await page.goBack();
    await expect(page).not.toHaveURL(/#comments/);
    await expect(mark("Like (1)")).toHaveAttribute("aria-pressed", "true");
  });

  if (javaScriptEnabled) {
    await test.step("a press that cannot be sent is undone, with a message", async () => {
      await expect(posts).toHaveCount(22);
      await page.context().setOffline(true);
      await mark("Like").click();
      await expect(page.getByText("That was not saved")).toBeVisible();
      await expect(mark("Like (1)")).toHaveAttribute("aria-pressed", "true");
      await page.context().setOffline(false);
    });
  }

  await test.step("a comment is written on the saved post", async () => {
    await link(page, "Saved").click();
    await expect(posts).toHaveCount(1);
    await oldest.getByRole("link", { name: "Comments" }).click();
    await button(page, "Comment").click();
    await expect(page.getByRole("alert")).toContainText("Write a comment first");
    await check(page);

    await page.getByLabel("Add a comment").fill("Well said");
    await button(page, "Comment").click();
    await expect(page.getByRole("listitem").filter({ hasText: "Well said" })).toBeVisible();
    await expect(page.getByLabel("Add a comment")).toHaveValue("");
  });

  await test.step("its author replies, and then deletes the thread", async () => {
    const author = await visit(asha);
    await author.goto(page.url());
    await link(author, "Reply to Bela Das").click();
    await author.getByLabel("Your reply to Bela Das").fill("Thank you");
    await button(author, "Send reply").click();
    await expect(author.getByRole("list", { name: "Replies to Bela Das" })).toContainText(
      "Thank you",
    );
    await check(author);

    await author.getByLabel("Options for the comment by Bela Das").click();
    await expect(link(author, "Report comment")).toBeVisible();
    await button(author, "Delete with its replies").click();
    await expect(author.getByText("No comments yet")).toBeVisible();
  });

  await test.step("muting its author empties the feed", async () => {
    await link(page, "More options").click();
    await expect(link(page, "Report")).toBeVisible();
    await check(page);
    await button(page, "Mute Asha Rao").click();
    await expect(page).toHaveURL("/dashboard/posts");
    await expect(posts).toHaveCount(0);
  });
});
