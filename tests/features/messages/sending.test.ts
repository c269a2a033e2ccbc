import fc from "fast-check";
import { expect, test } from "vitest";
import { getConversations } from "~/features/messages/conversations.server";
import { getHistory } from "~/features/messages/history.server";
import { countUnreadMessages } from "~/features/messages/index.server";
import { recordDelivered } from "~/features/messages/mark-delivered.server";
import { markRead } from "~/features/messages/mark-read.server";
import { sendMessage } from "~/features/messages/send-message.server";
import { unsendMessage } from "~/features/messages/unsend-message.server";
import { connectedPair, messageTo, say } from "../../support/messages";
import { connect } from "../../support/network";
import { openProduct } from "../../support/product";

async function scene(settings?: Record<string, string>) {
  const product = await openProduct(settings);
  const { asha, bilal } = await connectedPair(product);
  const history = (before?: number) =>
    product.act(asha, getHistory, { other_user_id: bilal.id, before });
  return { product, asha, bilal, history };
}

test("the same message submitted twice, even at once, is stored and delivered once", async () => {
  const { product, asha, bilal, history } = await scene();
  const message = messageTo(bilal);

  const sent = await Promise.all([1, 2, 3].map(() => product.act(asha, sendMessage, message)));

  expect(new Set(sent.map(({ id }) => id)).size).toBe(1);
  expect((await history()).messages).toHaveLength(1);
  expect(product.events.filter(({ event }) => event === "receive_direct_message")).toHaveLength(1);
  expect(await countUnreadMessages(product.db, bilal.id)).toBe(1);
});

test("different words under a used temp_id are refused instead of vanishing", async () => {
  const { product, asha, bilal } = await scene();
  const first = messageTo(bilal, "First");
  await product.act(asha, sendMessage, first);

  expect(await product.attempt(asha, sendMessage, { ...first, content: "Second" })).toMatchObject({
    refused: "conflict",
  });
  expect(await product.act(bilal, sendMessage, { ...first, receiver_id: asha.id })).toMatchObject({
    position: 2,
  });
});

test("a retry after unsending does not bring the message back", async () => {
  const { product, asha, bilal } = await scene();
  const message = messageTo(bilal);
  const { id } = await product.act(asha, sendMessage, message);
  await product.act(asha, unsendMessage, { message_id: id });

  expect(await product.act(asha, sendMessage, message)).toMatchObject({
    id,
    message_type: "unsent",
    content: "",
  });
});

test("length counts the characters that a reader sees, and blank text is refused", async () => {
  const { product, asha, bilal } = await scene();
  const send = (content: string) => product.attempt(asha, sendMessage, messageTo(bilal, content));

  expect(await send("👨‍👩‍👧‍👦".repeat(4000))).toMatchObject({ status: "sent" });
  expect(await send("a".repeat(4001))).toMatchObject({
    message: "A message can have at most 4,000 characters",
  });
  expect(await send(" \r\n ")).toMatchObject({ message: "Type a message or add a photo" });
  expect(await send("  one\r\ntwo ")).toMatchObject({ content: "one\ntwo" });
});

test("history comes in pages of 50 with no repeat or gap when a message arrives between them", async () => {
  const { product, asha, bilal, history } = await scene();
  await Promise.all(Array.from({ length: 70 }, () => say(product, bilal, asha)));

  const newest = await history();
  await say(product, bilal, asha);
  const earlier = await history(newest.messages[0].position);

  expect([newest.messages.length, newest.has_more, earlier.has_more]).toEqual([50, true, false]);
  expect([...earlier.messages, ...newest.messages].map(({ position }) => position)).toEqual(
    Array.from({ length: 70 }, (_, index) => index + 1),
  );
});

test("status moves from sent to delivered to read, and never back", async () => {
  const { product, asha, bilal, history } = await scene();
  const statuses = async () => (await history()).messages.map(({ status }) => status);
  const mark = (position: number) => ({ other_user_id: asha.id, position });
  for (const content of ["One", "Two", "Three"]) await say(product, asha, bilal, content);

  await recordDelivered(product.services, bilal.id, { position: 2 });
  await product.act(bilal, markRead, mark(1));
  expect(await statuses()).toEqual(["read", "delivered", "sent"]);

  await product.act(bilal, markRead, mark(999));
  await recordDelivered(product.services, bilal.id, { position: 1 });
  await product.act(bilal, markRead, mark(1));
  await say(product, asha, bilal, "Four");
  expect(await statuses()).toEqual(["read", "read", "read", "sent"]);
  expect(await countUnreadMessages(product.db, bilal.id)).toBe(1);
});

test("only its sender can unsend a message, and its words leave the database", async () => {
  const { product, asha, bilal } = await scene();
  const { id } = await say(product, asha, bilal, "Wrong chat");

  for (const other of [bilal, await product.member("Chitra Sen")]) {
    expect(await product.attempt(other, unsendMessage, { message_id: id })).toMatchObject({
      refused: "not-found",
    });
  }
  await product.act(asha, unsendMessage, { message_id: id });

  expect(await product.db.selectFrom("messages").select("content").execute()).toEqual([
    { content: "" },
  ]);
  expect(await countUnreadMessages(product.db, bilal.id)).toBe(0);
});

test("the unread count equals the unread messages after any sends, reads and unsends", async () => {
  const product = await openProduct({ RATE_LIMIT_SCALE: "100" });
  const step = fc.tuple(
    fc.constantFrom("send", "send", "read", "unsend"),
    fc.boolean(),
    fc.nat(12),
  );

  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 10, maxLength: 30 }), async (steps) => {
      const { asha, bilal } = await connectedPair(product);
      const model: { id: number; to: number; unread: boolean }[] = [];

      for (const [action, isAsha, index] of steps) {
        const [actor, other] = isAsha ? [asha, bilal] : [bilal, asha];
        if (action === "send") {
          model.push({ id: (await say(product, actor, other)).id, to: other.id, unread: true });
        } else if (action === "read") {
          await product.act(actor, markRead, { other_user_id: other.id, position: index + 1 });
          for (const message of model.slice(0, index + 1))
            message.unread &&= message.to !== actor.id;
        } else if (model[index]?.to === other.id) {
          await product.act(actor, unsendMessage, { message_id: model[index].id });
          model[index].unread = false;
        }

        for (const { id } of [asha, bilal]) {
          const unread = model.filter((message) => message.unread && message.to === id);
          expect(await countUnreadMessages(product.db, id)).toBe(unread.length);
        }
      }
    }),
    { numRuns: 20 },
  );
});

test("conversations list newest first, page by cursor, and are searched by name as typed", async () => {
  const { product, asha, bilal } = await scene();
  await say(product, bilal, asha);
  for (let index = 0; index < 22; index++) {
    const friend = await product.member(`Friend ${index}`);
    await connect(product.services, asha, friend);
    product.clock.now += index % 2;
    await say(product, friend, asha);
  }
  const list = (which: object) => product.act(asha, getConversations, which);
  const names = async (which: object) =>
    (await list(which)).conversations.map((row) => row.other_user_name);

  expect([...(await names({})), ...(await names({ before: (await list({})).next }))]).toEqual([
    ...Array.from({ length: 22 }, (_, index) => `Friend ${21 - index}`),
    "Bilal Khan",
  ]);
  expect(await names({ search: "  bilal   KHAN " })).toEqual(["Bilal Khan"]);
  expect(await names({ search: `@${bilal.username}` })).toEqual(["Bilal Khan"]);
  expect(await names({ search: "%" })).toEqual([]);

  await say(product, asha, await product.member("Émile D'Souza"));
  expect(await names({ search: "Émile d's" })).toEqual(["Émile D'Souza"]);
});

test("a message between connections takes at most five statements", async () => {
  const { product, asha, bilal } = await scene();
  await say(product, asha, bilal);

  product.queries.length = 0;
  await say(product, asha, bilal);
  expect(product.queries.length).toBeLessThanOrEqual(5);
});
