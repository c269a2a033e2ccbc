import fc from "fast-check";
import { io, type Socket } from "socket.io-client";
import { afterAll, afterEach, expect, onTestFinished, test, vi } from "vitest";
import type { DirectMessage, History } from "~/features/messages/events";
import { SOCKET_EVENTS } from "~/realtime/events.server";
import { nextEvent } from "../../support/client";
import { connectedPair, messageTo, say } from "../../support/messages";
import { startSite } from "../../support/site";

const site = await startSite();
afterAll(site.close);
afterEach(() => expect(site.output()).not.toContain('{"level":50'));

async function tabOf(member: { id: number }) {
  const socket = await (await site.client(member)).socket();
  onTestFinished(() => void socket.close());
  return socket;
}

function ask<Payload = Record<string, unknown>>(
  socket: Socket,
  event: string,
  payload: unknown,
  answer: string,
) {
  const answered = nextEvent<Payload>(socket, answer);
  socket.emit(event, payload);
  return answered;
}

const send = (socket: Socket, message: object) =>
  ask<DirectMessage>(socket, "send_direct_message", message, "message_sent_confirmation");
const unreadIn = (socket: Socket, payload = {}) =>
  ask(socket, "get_unread_message_count", payload, "unread_message_count");

test("a message reaches every tab of both members, and is marked delivered and read", async () => {
  const { asha, bilal } = await connectedPair(site);
  const [sender, sendersOther, receiver, receiversOther] = await Promise.all(
    [asha, asha, bilal, bilal].map(tabOf),
  );
  const heard = Promise.all([
    nextEvent(sendersOther, "message_sent_confirmation"),
    nextEvent(receiver, "receive_direct_message"),
    nextEvent(receiversOther, "receive_direct_message"),
  ]);
  const delivered = nextEvent(sender, "message_status_update");
  const counted = nextEvent(receiversOther, "unread_message_count");

  const sent = await send(sender, {
    ...messageTo(bilal, "नमस्ते"),
    message_type: "text",
    temp_id: "t1",
  });
  expect(sent).toMatchObject({
    sender_id: asha.id,
    receiver_id: bilal.id,
    content: "नमस्ते",
    temp_id: "t1",
    status: "sent",
    is_read: false,
  });
  expect(await heard).toEqual([sent, sent, sent]);
  expect(await counted).toEqual({ unread_count: 1 });

  expect(await delivered).toMatchObject({
    other_user_id: bilal.id,
    position: 1,
    message_ids: [sent.id],
    status: "delivered",
  });

  const read = Promise.all([
    nextEvent(sendersOther, "message_read_receipts"),
    nextEvent(receiversOther, "messages_marked_read"),
    nextEvent(receiversOther, "unread_message_count"),
  ]);
  receiver.emit("mark_messages_read", { other_user_id: asha.id });
  expect(await read).toMatchObject([
    { other_user_id: bilal.id, position: 1, message_ids: [sent.id], status: "read" },
    { other_user_id: asha.id, unread_count: 0 },
    { unread_count: 0 },
  ]);
});

test.each(["websocket", "polling"])(
  "messages sent without waiting reach a %s client that only listens in order, and are marked delivered",
  async (transport) => {
    const { asha, bilal } = await connectedPair(site);
    const sender = await tabOf(asha);
    const receiver = io(site.url, {
      transports: [transport],
      extraHeaders: { cookie: await site.cookieFor(bilal) },
    });
    onTestFinished(() => void receiver.close());
    await nextEvent(receiver, "connect");

    const received: DirectMessage[] = [];
    const deliveredIds: number[] = [];
    receiver.on("receive_direct_message", (message) => received.push(message));
    sender.on("message_status_update", ({ message_ids }) => deliveredIds.push(...message_ids));

    const contents = Array.from({ length: 20 }, (_, index) => `Idea ${index}`);
    for (const upTo of [10, 20]) {
      for (const content of contents.slice(upTo - 10, upTo)) {
        sender.emit("send_direct_message", messageTo(bilal, content));
      }
      await vi.waitFor(() => expect(deliveredIds).toHaveLength(upTo), 20_000);
    }

    expect(received.map(({ content }) => content)).toEqual(contents);
    expect(new Set(deliveredIds)).toEqual(new Set(received.map(({ id }) => id)));
  },
);

test("a message to a connection that has gone dead stays sent until the device is back", async () => {
  const { asha, bilal } = await connectedPair(site);
  const [sender, dead] = [await tabOf(asha), await tabOf(bilal)];
  const pinged = new Promise<void>((resolve) => dead.io.once("ping", resolve));
  vi.spyOn(dead.io.engine.transport, "send").mockImplementation(() => {});

  await send(sender, messageTo(bilal));
  await pinged;
  expect(await ask(sender, "get_user_conversations", {}, "user_conversations")).toMatchObject({
    conversations: [{ last_message: { status: "sent" } }],
  });

  const delivered = nextEvent(sender, "message_status_update");
  await unreadIn(await tabOf(bilal));
  expect(await delivered).toMatchObject({ position: 1 });
});

test("typing, unsending and a new request are told to the other member", async () => {
  const { asha, bilal } = await connectedPair(site);
  const [sender, receiver, stranger] = await Promise.all(
    [asha, bilal, await site.member("Chitra Sen")].map(tabOf),
  );

  sender.emit("user_typing", { receiver_id: bilal.id, is_typing: true });
  expect(await nextEvent(receiver, "user_typing_indicator")).toEqual({
    sender_id: asha.id,
    is_typing: true,
  });

  const { id } = await send(sender, messageTo(bilal));
  sender.emit("unsend_direct_message", { message_id: id });
  expect(await nextEvent(receiver, "message_unsent")).toMatchObject({
    id,
    message_type: "unsent",
    content: "",
  });

  stranger.emit("send_direct_message", messageTo(bilal));
  await nextEvent(receiver, "conversation_changed");
  expect(
    await ask(receiver, "get_user_conversations", { folder: "requests" }, "user_conversations"),
  ).toMatchObject({
    request_count: 1,
    conversations: [
      { other_user_name: "Chitra Sen", other_user_profile_pic: null, unread_count: 1 },
    ],
  });
});

test("three messages that arrive while the recipient is offline appear once, in order", async () => {
  const { asha, bilal } = await connectedPair(site);
  const sender = await tabOf(asha);
  for (const content of ["One", "Two", "Three"]) await send(sender, messageTo(bilal, content));
  const delivered = nextEvent(sender, "message_status_update");

  const history = await ask<History>(
    await tabOf(bilal),
    "get_direct_message_history",
    { other_user_id: asha.id, limit: 50 },
    "direct_message_history",
  );

  expect(history.messages.map(({ content }) => content)).toEqual(["One", "Two", "Three"]);
  expect(await delivered).toMatchObject({ position: 3 });
});

test("a sender_id or user_id in a payload changes nothing", async () => {
  const { asha, bilal } = await connectedPair(site);
  const chitra = await site.member("Chitra Sen");
  const { id } = await say(site, asha, bilal, "Between us");
  const [other, receiver] = [await tabOf(chitra), await tabOf(bilal)];
  const asBilal = { user_id: bilal.id, other_user_id: asha.id };

  expect(
    await ask(other, "get_direct_message_history", asBilal, "direct_message_history"),
  ).toMatchObject({ messages: [] });
  expect(await ask(other, "get_user_conversations", asBilal, "user_conversations")).toMatchObject({
    conversations: [],
  });
  expect(await unreadIn(other, asBilal)).toEqual({ unread_count: 0 });
  await ask(other, "mark_messages_read", asBilal, "messages_marked_read");
  expect(
    await ask(
      other,
      "unsend_direct_message",
      { message_id: id, sender_id: asha.id },
      "message_error",
    ),
  ).toMatchObject({ code: "not-found" });
  expect(
    await site.db
      .selectFrom("messages")
      .select(["content", "delivered_at", "read_at"])
      .where("id", "=", id)
      .execute(),
  ).toEqual([{ content: "Between us", delivered_at: null, read_at: null }]);

  other.emit("send_direct_message", { ...messageTo(bilal), sender_id: asha.id });
  expect(await nextEvent(receiver, "receive_direct_message")).toMatchObject({
    sender_id: chitra.id,
  });
  (await tabOf(asha)).emit("user_typing", {
    sender_id: chitra.id,
    receiver_id: bilal.id,
    is_typing: true,
  });
  expect(await nextEvent(receiver, "user_typing_indicator")).toMatchObject({ sender_id: asha.id });
});

test("a malformed payload gets an error event that names the fault", async () => {
  const { asha, bilal } = await connectedPair(site);
  const socket = await tabOf(asha);

  expect(
    await ask(
      socket,
      "send_direct_message",
      { ...messageTo(bilal), temp_id: "t1", receiver_id: [bilal.id] },
      "message_send_failed",
    ),
  ).toEqual({
    temp_id: "t1",
    code: "invalid",
    error: "receiver_id must be a whole number above 0",
  });
  expect(
    await ask(
      socket,
      "get_direct_message_history",
      { other_user_id: bilal.id, limit: 51 },
      "message_error",
    ),
  ).toEqual({
    event: "get_direct_message_history",
    code: "invalid",
    error: "limit can be at most 50",
  });

  for (const event of Object.keys(SOCKET_EVENTS)) {
    for (const payload of ["text", 7, []]) {
      const answered = new Promise<string>((resolve) => socket.offAny().onAny(resolve));
      socket.emit(event, payload);
      expect(await answered, event).toMatch(/error|failed/);
    }
  }
  for (const event of ["error", "constructor", "__proto__"]) {
    expect(await ask(socket, event, {}, "error")).toEqual({ error: "Unknown event" });
  }
});

test("no value in any field of a message event causes a fault", async () => {
  const { asha, bilal } = await connectedPair(site);
  const socket = await tabOf(asha);
  const odd = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom<unknown>(
      bilal.id,
      1e300,
      -1,
      "1e3",
      { toString: 1, valueOf: 1 },
      Buffer.from("x"),
    ),
  );
  const fields =
    "receiver_id other_user_id content message_type temp_id post_id message_id position before limit folder search is_typing".split(
      " ",
    );
  const payloads = fc.sample(fc.dictionary(fc.constantFrom(...fields), odd, { maxKeys: 6 }), 60);

  for (const event of Object.keys(SOCKET_EVENTS).filter((name) => !name.includes("notification"))) {
    for (const payload of payloads) {
      socket.emit(event, { ...messageTo(bilal), other_user_id: bilal.id, ...payload });
    }
  }
  expect(await send(socket, messageTo(bilal))).toMatchObject({ status: "sent" });
  expect(await ask(socket, "get_unread_message_count", {}, "unread_message_count")).toEqual({
    unread_count: 0,
  });
});

test("an oversized payload gets an error event, and the socket goes on working", async () => {
  const { asha, bilal } = await connectedPair(site);
  const socket = await tabOf(asha);

  expect(
    await ask(
      socket,
      "send_direct_message",
      messageTo(bilal, "a".repeat(100_000)),
      "message_send_failed",
    ),
  ).toMatchObject({ error: "A message can have at most 4,000 characters" });
  for (const content of ["a".repeat(5_000_000), Buffer.alloc(2_000_000)]) {
    expect(
      await ask(socket, "send_direct_message", { ...messageTo(bilal), content }, "error"),
    ).toEqual({ error: "An event can be at most 128 KB" });
  }
  expect(await send(socket, messageTo(bilal, "👨‍👩‍👧‍👦".repeat(4000)))).toMatchObject({ position: 1 });

  await ask(socket, "send_direct_message", messageTo(bilal, "a".repeat(9_000_000)), "disconnect");
  expect(await unreadIn(await tabOf(bilal))).toEqual({ unread_count: 1 });
});

test("a flood of messages stops at the limit, which is shared by a member's tabs", async () => {
  const { asha, bilal } = await connectedPair(site);
  const tabs = [await tabOf(asha), await tabOf(asha)];
  const failures: string[] = [];
  for (const tab of tabs) tab.on("message_send_failed", ({ error }) => failures.push(error));

  for (let index = 0; index < 150; index++)
    tabs[index % 2].emit("send_direct_message", messageTo(bilal));

  await vi.waitFor(() => expect(failures).toHaveLength(30), 20_000);
  expect(failures[0]).toContain("Too many messages: the limit is 120 in 1 minute");
  const receiver = await tabOf(bilal);
  await expect.poll(() => unreadIn(receiver), { timeout: 20_000 }).toEqual({ unread_count: 120 });
});

test("a flood of unknown or malformed events is refused, and then disconnected", async () => {
  const { asha, bilal } = await connectedPair(site);
  const socket = await tabOf(asha);
  const errors: string[] = [];
  socket.on("error", ({ error }) => errors.push(error));
  const closed = nextEvent(socket, "disconnect");

  for (let index = 0; index < 1400; index++)
    socket.emit(index % 2 ? "no_such_event" : "user_typing", 7);

  await closed;
  expect(errors.at(-1)).toContain("Too many socket events: the limit is 1200 in 1 minute");
  expect(await unreadIn(await tabOf(bilal))).toEqual({ unread_count: 0 });
});

test("a flood of connections is refused", async () => {
  const client = await site.client(await site.member("Asha Rao"));
  const outcomes = await Promise.allSettled(Array.from({ length: 121 }, () => client.socket()));
  const refusals = outcomes.flatMap((outcome) => {
    if (outcome.status === "fulfilled") outcome.value.close();
    return outcome.status === "rejected" ? outcome.reason.message : [];
  });
  expect(refusals).toEqual([expect.stringContaining("Too many live connections")]);
});
