import type { Page } from "@playwright/test";
import { createPost } from "~/features/posts/create-post.server";
import { setLike } from "~/features/posts/mark-post.server";
import { succeed } from "~/platform/operation.server";
import { bell } from "../support/bell";
import { expect, test } from "../support/journey";

test("one member likes, comments and asks to connect while the other watches the bell", async ({
  site,
  visit,
  check,
  javaScriptEnabled,
}) => {
  const { services } = site;
  const [asha, ravi, meera] = [
    await site.member("Asha Rao"),
    await site.member("Ravi Iyer"),
    await site.member("Meera Nair"),
  ];
  const post = await succeed(
    createPost,
    { services, viewer: asha },
    { body: "Monsoon in Munnar", submissionKey: "1" },
  );
  await succeed(setLike, { services, viewer: meera }, { postId: post.id, on: true });

  const [author, fan] = [await visit(asha), await visit(ravi)];
  const listening = javaScriptEnabled && caughtUp(author);
  await author.goto("/dashboard/posts");
  await listening;

  const list = author.getByRole(javaScriptEnabled ? "banner" : "main");
  const row = (message: string) => list.getByRole("button", { name: new RegExp(`^${message}`) });
  const toast = (message: string) =>
    author.locator("[aria-live]").getByRole("link", { name: message });

  /** With JavaScript the page must keep up by itself. */
  async function expectUnread(page: Page, count: number) {
    await expect(async () => {
      if (!javaScriptEnabled) await page.reload();
      const name = count ? `Notifications, ${count} unread` : "Notifications";
      await expect(bell(page)).toHaveAccessibleName(name, { timeout: 1000 });
    }).toPass({ timeout: 15_000 });
  }

  await test.step("a second like joins the first, and undoing it takes it back", async () => {
    const like = fan.getByRole("button", { name: /^Like/ });
    await fan.goto(`/dashboard/posts/${post.id}`);
    await like.click();
    await expect(like).toHaveAttribute("aria-pressed", "true");
    if (javaScriptEnabled) await expect(toast("Ravi Iyer and Meera Nair liked")).toBeVisible();

    await bell(author).click();
    await expect(row("Ravi Iyer and Meera Nair liked your post")).toBeVisible();

    await like.click();
    await expect(like).toHaveAttribute("aria-pressed", "false");
    await expectUnread(author, 1);
    await expect(row("Meera Nair liked your post")).toBeVisible();
  });

  await test.step("a comment and a request arrive, and the chips tell them apart", async () => {
    await fan.getByLabel("Add a comment").fill("Which lens is this?");
    await fan.getByRole("button", { name: "Comment", exact: true }).click();
    await expect(fan.getByRole("link", { name: "Reply to Ravi Iyer" })).toBeVisible();
    await fan.goto(`/dashboard/view-profile/${asha.id}`);
    await fan.getByRole("button", { name: "Connect", exact: true }).click();

    await expectUnread(author, 3);
    await expect(row("Ravi Iyer commented on your post")).toContainText("Which lens is this?");
    await expect(list.getByText("3 unread", { exact: true })).toBeVisible();
    await check(author);

    await list.getByText("Connections", { exact: true }).click();
    await expect(list.getByRole("listitem")).toHaveCount(1);
  });

  await test.step("opening the request leads to it, and accepting tells the sender", async () => {
    await row("Ravi Iyer sent you a connection request").click();
    await expect(author).toHaveURL("/dashboard/connect?tab=requests");
    await expectUnread(author, 2);

    await author.getByRole("button", { name: "Accept Ravi Iyer" }).click();
    await expectUnread(fan, 1);
  });

  await test.step("opening the comment leads to it", async () => {
    await bell(author).click();
    await expect(row("Ravi Iyer commented on your post")).toBeVisible();
    await expect(row("Ravi Iyer sent you a connection request")).toHaveCount(0);
    await row("Ravi Iyer commented on your post").click();
    await expect(author).toHaveURL(new RegExp(`/dashboard/posts/${post.id}#comment-\\d+$`));
    await expect(author.getByRole("main").getByText("Which lens is this?")).toBeInViewport();
    await expectUnread(author, 1);
  });

  await test.step("the rest is marked all at once", async () => {
    await bell(author).click();
    await list.getByRole("button", { name: "Mark all as read" }).click();
    await expectUnread(author, 0);
  });

  if (!javaScriptEnabled) return;

  await test.step("Escape closes the dropdown, and following a toast marks it read", async () => {
    await author.keyboard.press("Escape");
    await expect(bell(author)).toBeFocused();

    await fan.goto(`/dashboard/posts/${post.id}`);
    await fan.getByRole("button", { name: /^Reshare/ }).click();
    await toast("Ravi Iyer reshared your post").click();
    await expect(author).toHaveURL(`/dashboard/posts/${post.id}`);
    await expectUnread(author, 0);
  });
});

/** Resolves once the page's socket has connected and been told the unread count. */
async function caughtUp(page: Page) {
  const socket = await page.waitForEvent("websocket");
  await socket.waitForEvent("framereceived", ({ payload }) =>
    payload.includes("notifications_list"),
  );
}
