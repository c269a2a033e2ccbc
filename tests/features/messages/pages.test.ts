import { readFileSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { countUnreadMessages } from "~/features/messages/index.server";
import { conversationPath, threadDataPath, unsendPath } from "~/features/messages/paths";
import { sample } from "../../support/files";
import { connectedPair, say } from "../../support/messages";
import { connect } from "../../support/network";
import { startSite } from "../../support/site";

const site = await startSite();
afterAll(site.close);

const photo = (name: string) => new File([readFileSync(sample(name))], name);

async function scene() {
  const { asha, bilal } = await connectedPair(site);
  const client = await site.client(asha);
  await client.csrf();
  const thread = conversationPath(bilal.id);
  const send = (fields: Record<string, string | number | File>) =>
    client.post(thread, { intent: "send", temp_id: "one filling-in", ...fields });
  const stored = () =>
    site.db
      .selectFrom("messages")
      .select(["kind", "content"])
      .where("sender_id", "=", asha.id)
      .execute();
  return { asha, bilal, client, thread, send, stored };
}

test("the same form submitted twice sends one message", async () => {
  const { thread, send, stored } = await scene();
  const responses = await Promise.all([1, 2].map(async () => send({ content: "Hello" })));

  expect(responses.map(({ headers }) => headers.get("Location"))).toEqual([thread, thread]);
  expect(await stored()).toEqual([{ kind: "text", content: "Hello" }]);
});

test("a HEIC photo named as a JPEG is sent like any photo", async () => {
  const { send, stored } = await scene();
  await send({ content: "", photo: photo("heic-named-as.JPG") });
  expect(await stored()).toEqual([{ kind: "photo", content: "" }]);
});

test("a damaged photo gets a message that says so, and the caption is kept", async () => {
  const { send, stored } = await scene();
  const response = await send({ content: "My caption", photo: photo("cut-short.jpg") });

  expect(response.status).toBe(400);
  expect(await response.text()).toMatch(
    /<title>Error: .*cut-short\.jpg is damaged.*>My caption<\/textarea>/s,
  );
  expect(await stored()).toEqual([]);
});

test("a refused message is still on the page when the form itself has gone", async () => {
  const { client } = await scene();
  const thread = conversationPath((await site.member("Chitra Sen")).id);
  await client.post(thread, { intent: "send", temp_id: "first", content: "My request" });

  const response = await client.post(thread, {
    intent: "send",
    temp_id: "second",
    content: "One more thing",
  });
  expect(response.status).toBe(403);
  expect(await response.text()).toMatch(/Failed to send message: (<!-- -->)?One more thing/);
});

test("opening a thread reads it, but a fetch by script leaves that to the script", async () => {
  const { asha, bilal, client, thread } = await scene();
  await say(site, bilal, asha);

  await client.request(threadDataPath(bilal.id), { headers: { accept: "*/*" } });
  expect(await countUnreadMessages(site.db, asha.id)).toBe(1);

  const page = await client.text(thread);
  expect(await countUnreadMessages(site.db, asha.id)).toBe(0);
  expect(page).toContain('aria-label="Messages"');
  expect(page).not.toContain(bilal.email);
});

test("a message's words stay text, and only web addresses become links", async () => {
  const { asha, bilal, client, thread } = await scene();
  await say(
    site,
    bilal,
    asha,
    '<img src=x> javascript://a.example/%0Aalert(1) ftp://files.example.com https://example.com/a"b',
  );

  const page = await client.text(thread);
  expect(page).toContain("&lt;img src=x&gt;");
  expect(page).not.toMatch(/<img src=x|href="(javascript|ftp):/);
  expect(page).toContain('href="https://example.com/a');
});

test("odd addresses give a page or a clear refusal", async () => {
  const { asha, bilal, client, thread } = await scene();
  const { id } = await say(site, bilal, asha);
  const expected = {
    [`${thread}?before=abc&after=%00&share=1e99&tab=nope&q=${"ऋ".repeat(500)}`]: 200,
    "/dashboard/messages?tab=new&after=Infinity&q=%25%5C": 200,
    [`/dashboard/messages?after=${"9".repeat(400)}-1`]: 200,
    [conversationPath(asha.id)]: 400,
    [conversationPath(999_999)]: 404,
    "/dashboard/message/abc": 404,
    [unsendPath(bilal.id, id)]: 404,
  };

  for (const [path, status] of Object.entries(expected)) {
    expect((await client.get(path)).status, path).toBe(status);
  }
});

test("connections to start a chat with come by name, a page at a time", async () => {
  const { asha, client } = await scene();
  for (let index = 40; index > 5; index--) {
    await connect(
      site.services,
      asha,
      await site.member(`friend ${index % 2 ? "Rao" : 100 + index}`),
    );
  }
  const page = async (after = "") =>
    (
      await (
        await client.get(
          `/dashboard/messages?tab=new&after=${after}&_data=routes/dashboard.messages`,
        )
      ).json()
    ).list;

  const first = await page();
  const second = await page(first.next);
  const contacts: { other_user_id: number; other_user_name: string }[] = [
    ...first.contacts,
    ...second.contacts,
  ];
  const names = contacts.map((contact) => contact.other_user_name);

  expect(second.next).toBeNull();
  expect(new Set(contacts.map((contact) => contact.other_user_id)).size).toBe(36);
  expect(names).toEqual(names.toSorted());
});
