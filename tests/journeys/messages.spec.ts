import type { Page, WebSocketRoute } from "@playwright/test";
import { createPost } from "~/features/posts/create-post.server";
import { succeed } from "~/platform/operation.server";
import { sample } from "../support/files";
import { expect, test } from "../support/journey";
import { connectedPair, say } from "../support/messages";

test.use({ siteOptions: { settings: { RATE_LIMIT_SCALE: "10" } } });

const box = (page: Page) => page.getByLabel("Your message");
const log = (page: Page) => page.getByRole("log");
const rows = (page: Page) => log(page).locator(".message");
const row = (page: Page, text: string) => rows(page).filter({ hasText: text });
const mark = (page: Page, text: string, name: string) =>
  row(page, text).getByRole("img", { name, exact: true });
const icon = (page: Page) => page.getByRole("banner").getByRole("link", { name: /^Messages/ });
const list = (page: Page) => page.getByRole("region", { name: "Conversations" });

async function write(page: Page, text: string) {
  await box(page).fill(text);
  await page.getByRole("button", { name: "Send", exact: true }).click();
}

async function choose(page: Page, text: string, action: string) {
  await row(page, text).hover();
  await row(page, text).getByRole("link", { name: action }).click();
}

test("two connections talk, send a photo and a post, unsend, and page back through history", async ({
  site,
  visit,
  check,
  javaScriptEnabled,
}) => {
  const { asha, bilal } = await connectedPair(site);
  const [ashas, bilals] = [await visit(asha), await visit(bilal)];
  const look = async (page: Page) => javaScriptEnabled || (await page.reload());

  await bilals.goto("/dashboard/profile/messages");
  await ashas.goto("/dashboard/messages");
  await list(ashas).getByRole("link", { name: "New chat" }).click();
  await ashas.getByRole("searchbox", { name: "Search by name" }).fill("bilal");
  await ashas.getByRole("searchbox", { name: "Search by name" }).press("Enter");
  await expect(ashas).toHaveURL(/q=bilal/);
  await check(ashas);
  await list(ashas).getByRole("link", { name: "Bilal Khan" }).click();

  await write(ashas, "   ");
  await expect(ashas.getByRole("alert")).toContainText("Type a message or add a photo");
  await write(ashas, "a".repeat(4001));
  await expect(ashas.getByRole("alert")).toContainText("at most 4,000 characters");
  await expect(box(ashas)).toHaveValue("a".repeat(4001));
  await check(ashas);

  await write(ashas, "Shoot on <b>Sunday</b>? example.com/plan");
  await look(bilals);
  await expect(icon(bilals)).toHaveAccessibleName("Messages, 1 unread");
  await icon(bilals).click();
  await expect(list(bilals).getByRole("link", { name: /Asha Rao.*1 unread/ })).toBeVisible();
  await look(ashas);
  await expect(mark(ashas, "Sunday", "Delivered")).toBeVisible();

  await list(bilals)
    .getByRole("link", { name: /Asha Rao/ })
    .click();
  await expect(
    row(bilals, "<b>Sunday</b>").getByRole("link", { name: "example.com/plan" }),
  ).toHaveAttribute("href", "https://example.com/plan");
  await expect(icon(bilals)).toHaveAccessibleName("Messages");
  await look(ashas);
  await expect(mark(ashas, "Sunday", "Read")).toBeVisible();

  await bilals.getByLabel("Add a photo").setInputFiles(sample("sideways-with-gps.jpg"));
  await write(bilals, "The spot");
  await expect(row(bilals, "The spot").getByRole("link", { name: /Photo/ })).toBeVisible();
  await look(ashas);
  await expect(row(ashas, "The spot").getByRole("link", { name: /Photo/ })).toBeVisible();
  await check(ashas);

  await choose(bilals, "The spot", "Unsend");
  await expect(bilals.getByRole("heading", { name: "Unsend this message?" })).toBeVisible();
  await check(bilals);
  await bilals.getByRole("button", { name: "Unsend" }).click();
  await expect(rows(bilals).last()).toContainText("This message was unsent");
  await look(ashas);
  await expect(rows(ashas).last()).toContainText("This message was unsent");

  const post = await succeed(
    createPost,
    { services: site.services, viewer: asha },
    { body: "Golden hour at Hampi", submissionKey: "1" },
  );
  await ashas.goto(`/dashboard/messages?share=${post.id}`);
  await expect(ashas.getByText("Choose who to send this post to")).toBeVisible();
  await list(ashas)
    .getByRole("link", { name: /Bilal Khan/ })
    .click();
  await expect(ashas.getByText("Sending a post")).toBeVisible();
  await write(ashas, "Like this one");
  await expect(ashas).toHaveURL(`/dashboard/message/${bilal.id}`);
  await look(bilals);
  await expect(
    row(bilals, "Like this one").getByRole("link", { name: /Golden hour/ }),
  ).toHaveAttribute("href", `/dashboard/posts/${post.id}`);
  await check(bilals);

  for (let number = 1; number <= 60; number++) await say(site, bilal, asha, `Idea ${number}.`);
  await ashas.reload();
  await expect(rows(ashas)).toHaveCount(50);
  await expect(row(ashas, "Idea 60.")).toBeInViewport();

  if (javaScriptEnabled) {
    const top = await row(ashas, "Idea 11.").evaluate((element) => {
      element.closest("[role=log]")?.scrollTo({ top: -1e6 });
      return element.getBoundingClientRect().top;
    });
    await expect(rows(ashas)).toHaveCount(63);
    await write(bilals, "While you were reading");
    await expect(ashas.getByRole("button", { name: "New messages" })).toBeVisible();
    await expect
      .poll(async () => (await row(ashas, "Idea 11.").boundingBox())?.y)
      .toBeCloseTo(top, -1);

    await expect(mark(bilals, "While you were reading", "Delivered")).toBeVisible();
    await ashas.getByRole("button", { name: "New messages" }).click();
    await expect(mark(bilals, "While you were reading", "Read")).toBeVisible();
  } else {
    await ashas.getByRole("link", { name: "Load earlier messages" }).click();
    await expect(rows(ashas)).toHaveCount(13);
    await ashas.getByRole("link", { name: "Go to the latest messages" }).click();
    await expect(row(ashas, "Idea 60.")).toBeVisible();
  }
});

test("a stranger's request is accepted, reported and blocked, and the inbox is closed", async ({
  site,
  visit,
  check,
  javaScriptEnabled,
}) => {
  const [asha, chitra, dev] = [
    await site.member("Asha Rao"),
    await site.member("Chitra Sen"),
    await site.member("Dev Gill"),
  ];
  const [ashas, chitras] = [await visit(asha), await visit(chitra)];
  const look = async (page: Page) => javaScriptEnabled || (await page.reload());

  await ashas.goto("/dashboard/messages?tab=requests");
  await expect(ashas.getByText("No message requests")).toBeVisible();
  await chitras.goto(`/dashboard/message/${asha.id}`);
  await expect(chitras.getByText("you can send one message")).toBeVisible();
  await write(chitras, "Can we collaborate?");
  await expect(chitras.getByText("You can write again once Asha Rao accepts")).toBeVisible();
  await check(chitras);

  await look(ashas);
  await list(ashas)
    .getByRole("link", { name: /Chitra Sen/ })
    .click();
  await expect(ashas.getByText("wants to message you")).toBeVisible();
  await check(ashas);
  await ashas.getByRole("button", { name: "Accept" }).click();
  await expect(ashas.getByText("Request accepted.")).toBeVisible();
  if (javaScriptEnabled) await expect(log(ashas)).toBeFocused();

  await look(chitras);
  await write(chitras, "Send me your OTP");
  await look(ashas);
  await choose(ashas, "OTP", "Report");
  await expect(ashas.getByRole("heading", { name: "Report this message" })).toBeVisible();
  await ashas.getByRole("radio").first().check();
  await ashas.getByRole("button", { name: /report/i }).click();
  await expect(log(ashas)).toBeVisible();

  await ashas.getByLabel("Conversation options").click();
  await ashas.getByRole("link", { name: "Block" }).click();
  await ashas.getByRole("button", { name: "Block" }).click();
  await expect(ashas.getByText("No messages yet")).toBeVisible();
  await look(chitras);
  await expect(chitras.getByText("This conversation is not available.")).toBeVisible();

  await ashas.getByRole("link", { name: "Message settings" }).click();
  await ashas.getByRole("radio", { name: /Nobody/ }).check();
  await ashas.getByRole("button", { name: "Save" }).click();
  await expect(ashas.getByText("Your message settings are saved.")).toBeVisible();
  await check(ashas);

  const devs = await visit(dev);
  await devs.goto(`/dashboard/message/${asha.id}`);
  await expect(devs.getByText("Connect with Asha Rao to send them a message.")).toBeVisible();
});

test.describe("with a socket", () => {
  test.skip(({ javaScriptEnabled }) => !javaScriptEnabled, "Without JavaScript there is none.");

  /** Lets a test cut a page's socket while its ordinary requests still work. */
  async function switchableSocket(page: Page) {
    let [mended, mend] = [Promise.resolve(), () => {}];
    const ends: WebSocketRoute[] = [];
    await page.route(/socket\.io\/\?/, (route) => route.abort("connectionrefused"));
    await page.routeWebSocket(/socket\.io/, async (socket) => {
      await mended;
      ends.push(socket, socket.connectToServer());
    });
    return {
      async cut() {
        mended = new Promise((resolve) => (mend = resolve));
        for (const end of ends.splice(0)) await end.close();
      },
      mend: () => mend(),
    };
  }

  test("Enter sends, Shift+Enter breaks the line, and confirming an input method does neither", async ({
    site,
    visit,
  }) => {
    const { asha, bilal } = await connectedPair(site);
    const [ashas, bilals] = [await visit(asha), await visit(bilal)];
    await bilals.goto(`/dashboard/message/${asha.id}`);
    await ashas.goto(`/dashboard/message/${bilal.id}`);

    await expect(async () => {
      await box(ashas).fill("");
      await box(ashas).pressSequentially("One");
      await expect(bilals.getByText("typing…").last()).toBeVisible({ timeout: 2000 });
    }).toPass();
    await box(ashas).press("Shift+Enter");

    const keyboard = await ashas.context().newCDPSession(ashas);
    await keyboard.send("Input.imeSetComposition", {
      text: "नमस्ते",
      selectionStart: 6,
      selectionEnd: 6,
    });
    await keyboard.send("Input.dispatchKeyEvent", {
      type: "rawKeyDown",
      key: "Enter",
      windowsVirtualKeyCode: 13,
    });
    await keyboard.send("Input.insertText", { text: "नमस्ते" });
    await box(ashas).dispatchEvent("keydown", { key: "Enter", keyCode: 229 });
    await expect(box(ashas)).toHaveValue("One\nनमस्ते");
    await expect(rows(ashas)).toHaveCount(0);

    await box(ashas).press("Enter");
    await expect(rows(bilals)).toHaveText([/One\s+नमस्ते/]);
    await expect(box(ashas)).toBeFocused();
    await expect(box(ashas)).toBeEmpty();
    await expect(bilals.getByText("typing…")).toHaveCount(0);
  });

  test("a tab that loses its socket sends by the form, and catches up on messages, marks and counts", async ({
    site,
    visit,
    check,
  }) => {
    const { asha, bilal } = await connectedPair(site);
    await say(site, asha, bilal, "First");
    await say(site, asha, bilal, "Second");
    const [ashas, bilals, idleTab] = [await visit(asha), await visit(bilal), await visit(bilal)];
    const sockets = [await switchableSocket(ashas), await switchableSocket(idleTab)];

    await ashas.goto(`/dashboard/message/${bilal.id}`);
    await idleTab.goto("/dashboard/messages");
    await expect(mark(ashas, "Second", "Delivered")).toBeVisible();
    for (const socket of sockets) await socket.cut();

    await write(ashas, "By the form");
    await expect(mark(ashas, "By the form", "Sent")).toBeVisible();
    await ashas.context().setOffline(true);
    await write(ashas, "From a tunnel");
    await expect(ashas.getByRole("alert")).toContainText("Failed to send message");
    await check(ashas);

    await bilals.goto(`/dashboard/message/${asha.id}`);
    for (const text of ["One", "Two", "Three"]) await write(bilals, text);
    await expect(mark(bilals, "Three", "Sent")).toBeVisible();
    await expect(icon(idleTab)).toHaveAccessibleName("Messages, 2 unread");

    await ashas.context().setOffline(false);
    for (const socket of sockets) socket.mend();

    const all = ["First", "Second", "By the form", "One", "Two", "Three", "From a tunnel"];
    for (const page of [ashas, bilals])
      await expect(log(page).locator(".bubble > p")).toHaveText(all);
    await expect(mark(ashas, "By the form", "Read")).toBeVisible();
    await expect(list(idleTab)).toContainText("From a tunnel");
    await expect(icon(idleTab)).toHaveAccessibleName("Messages");
    await expect(list(idleTab)).not.toContainText("unread");
  });
});
