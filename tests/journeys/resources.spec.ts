import { rss, startNewsSite, story } from "../support/feeds";
import { expect, test } from "../support/journey";

test.use({ siteOptions: { doubles: {} } });

const MARKDOWN =
  "# Add it up\n\n| Part | Fee |\n| --- | --: |\n| Making | ₹6,000 |\n\n- [x] Ask for <b>half</b> first";

test("an admin publishes a guide and adds a feed, and a member finds both from search", async ({
  site,
  visit,
  check,
}) => {
  const admin = await visit(await site.member("Meera Iyer", { role: "admin" }));
  const member = await visit(await site.member("Asha Rao"));

  await admin.goto("/dashboard/admin/resources");
  await admin.getByRole("link", { name: "New guide" }).click();
  await admin.getByLabel("Title").fill("Price your work");
  await admin.getByLabel("Category").fill("Brand deals");
  await admin.getByLabel("Guide", { exact: true }).fill(MARKDOWN);
  await admin.getByRole("button", { name: "Save guide" }).click();
  await expect(admin.getByRole("alert")).toContainText("Summary is required");
  await check(admin);

  await admin.getByLabel("Summary").fill("What to charge.");
  await admin.getByRole("button", { name: "Save guide" }).click();
  await expect(admin.getByText("This is a draft.")).toBeVisible();
  expect((await member.goto(admin.url()))?.status()).toBe(404);

  await admin.getByRole("link", { name: "Edit" }).click();
  await admin.getByLabel("Published").check();
  await admin.getByRole("button", { name: "Save guide" }).click();
  await expect(admin.getByText("The guide is published.")).toBeVisible();

  const news = await startNewsSite("<html></html>");
  await admin.goto("/dashboard/admin/news-feeds");
  await admin.getByLabel("Feed address").fill(news.feedUrl);
  await admin.getByRole("button", { name: "Add feed" }).click();
  await expect(admin.getByRole("alert")).toContainText("not an RSS or Atom feed");
  news.answer.body = rss([story("Reels get longer", "https://news.example/reels")]);
  await admin.getByRole("button", { name: "Add feed" }).click();
  await expect(admin.getByText("1 headline")).toBeVisible();
  await expect(admin.getByLabel("Feed address")).toBeEmpty();
  await news.close();
  await check(admin);

  await member.goto("/dashboard/profile/search");
  await member.getByRole("link", { name: "Trending news" }).click();
  await member.getByRole("link", { name: "All headlines" }).click();
  await expect(member).toHaveURL(/tab=headlines/);
  await expect(member.getByRole("link", { name: "Reels get longer" })).toHaveAttribute(
    "href",
    "https://news.example/reels",
  );
  await check(member);

  await member.getByRole("link", { name: "Resources" }).click();
  await member.getByRole("link", { name: "Brand deals" }).click();
  await expect(member).toHaveURL(/category=Brand/);
  await check(member);
  await member.getByRole("link", { name: "Price your work" }).click();
  await expect(member.getByRole("cell", { name: "₹6,000" })).toBeVisible();
  await expect(member.getByText("Ask for <b>half</b> first")).toBeVisible();
  await check(member);

  await admin.getByRole("link", { name: "Remove Creator Daily" }).click();
  await expect(admin.getByText("will leave Trending news")).toBeVisible();
  await check(admin);
  await admin.getByRole("button", { name: "Remove feed" }).click();
  await expect(admin.getByText("The feed and its headlines were removed.")).toBeVisible();

  await admin.getByRole("link", { name: "Guides" }).click();
  await expect(admin.getByText("Published", { exact: true })).toBeVisible();
  await check(admin);
  await admin.getByRole("link", { name: "Price your work" }).click();
  await admin.getByRole("link", { name: "Delete" }).click();
  await expect(admin.getByText("will be gone for everyone")).toBeVisible();
  await check(admin);
  await admin.getByRole("button", { name: "Delete" }).click();
  await expect(admin.getByText("No guides yet")).toBeVisible();
  expect((await member.reload())?.status()).toBe(404);
});

test("a member sends feedback and reads the admins' reply", async ({ site, visit, check }) => {
  const admin = await visit(await site.member("Meera Iyer", { role: "admin" }));
  const member = await visit(await site.member("Asha Rao"));

  await member.goto("/dashboard/resources");
  await member.getByRole("link", { name: "Suggest a topic" }).click();
  await member.getByLabel("Question").check();
  await member.getByRole("button", { name: "Send feedback" }).click();
  await expect(member.getByRole("alert")).toContainText("Write your feedback");
  await check(member);
  await member.getByLabel("Your feedback").fill("How do I price a reel?");
  await member.getByRole("button", { name: "Send feedback" }).click();
  await expect(member.getByRole("article")).toContainText("Question");
  await expect(member.getByLabel("Your feedback")).toBeEmpty();

  await admin.goto("/dashboard/admin/feedback");
  await check(admin);
  await admin.getByRole("link", { name: "How do I price a reel?" }).click();
  await admin.getByLabel("Your reply").fill("A guide is on its way.");
  await check(admin);
  await admin.getByRole("button", { name: "Send reply" }).click();
  await expect(admin.getByText("Nothing is waiting")).toBeVisible();

  await member.goto("/dashboard/notifications");
  await member.getByRole("main").getByText("An admin replied to your feedback").click();
  await expect(member.getByRole("article")).toContainText("A guide is on its way.");
  await check(member);
});
