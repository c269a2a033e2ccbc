import { expect, test } from "vitest";
import { DAY } from "~/common/time";
import { getConversations } from "~/features/messages/conversations.server";
import { getHistory } from "~/features/messages/history.server";
import { countUnreadMessages, reportableMessage } from "~/features/messages/index.server";
import { markRead } from "~/features/messages/mark-read.server";
import { answerRequest } from "~/features/messages/requests.server";
import { sendMessage } from "~/features/messages/send-message.server";
import { saveMessageSettings } from "~/features/messages/settings.server";
import { signalTyping } from "~/features/messages/signal-typing.server";
import { unsendMessage } from "~/features/messages/unsend-message.server";
import { followMember, removeConnection } from "~/features/network/index.server";
import { blockMember, unblockMember } from "~/features/visibility/index.server";
import { isRefusal } from "~/platform/refusal.server";
import type { Viewer } from "~/platform/viewer.server";
import { openBookings } from "../../support/bookings";
import { messageTo, say } from "../../support/messages";
import { connect } from "../../support/network";
import { openProduct } from "../../support/product";

async function strangers(ageOfBilal = 25) {
  const product = await openProduct();
  const asha = await product.member("Asha Rao");
  const bilal = await product.member("Bilal Khan", { age: ageOfBilal });

  async function write(from: Viewer, to: Viewer) {
    const outcome = await product.attempt(from, sendMessage, messageTo(to));
    return isRefusal(outcome) ? outcome.message : "sent";
  }
  async function folders(member: Viewer) {
    const size = async (folder: "chats" | "requests") =>
      (await product.act(member, getConversations, { folder })).conversations.length;
    return { chats: await size("chats"), requests: await size("requests") };
  }
  const answer = (choice: "accept" | "decline") =>
    product.act(bilal, answerRequest, { other_user_id: asha.id, answer: choice });
  const ashaSees = () => product.act(asha, getHistory, { other_user_id: bilal.id });

  return { product, asha, bilal, write, folders, answer, ashaSees };
}

const WAIT = "You can write again once Bilal Khan accepts your request.";
const CONNECT = "Connect with Bilal Khan to send them a message.";

test("a stranger gets one message, which waits in Requests until it is accepted", async () => {
  const { asha, bilal, write, folders, answer } = await strangers();

  expect(await Promise.all([write(asha, bilal), write(asha, bilal)])).toEqual(["sent", WAIT]);
  expect(await folders(bilal)).toEqual({ chats: 0, requests: 1 });

  await answer("accept");
  expect(await folders(bilal)).toEqual({ chats: 1, requests: 0 });
  expect(await write(asha, bilal)).toBe("sent");
});

test("a retried request is confirmed again, and unsending it earns no second one", async () => {
  const { product, asha, bilal, write } = await strangers();
  const request = messageTo(bilal);
  const { id } = await product.act(asha, sendMessage, request);

  expect(await product.act(asha, sendMessage, request)).toMatchObject({ id });
  await product.act(asha, unsendMessage, { message_id: id });
  expect(await write(asha, bilal)).toBe(WAIT);
});

test("replying accepts a request, and its sender cannot accept it themselves", async () => {
  const { product, asha, bilal, write } = await strangers();
  await write(asha, bilal);

  expect(
    await product.attempt(asha, answerRequest, { other_user_id: bilal.id, answer: "accept" }),
  ).toMatchObject({ refused: "conflict" });
  expect([await write(bilal, asha), await write(asha, bilal)]).toEqual(["sent", "sent"]);
});

test("a stranger sees neither reading nor typing before the request is accepted", async () => {
  const { product, asha, bilal, write, answer, ashaSees } = await strangers();
  await write(asha, bilal);
  product.events.length = 0;

  await product.act(bilal, markRead, { other_user_id: asha.id });
  await product.act(bilal, signalTyping, { receiver_id: asha.id, is_typing: true });
  await product.act(asha, signalTyping, { receiver_id: bilal.id, is_typing: true });

  expect(product.events.map(({ memberId, event }) => [memberId, event])).toEqual([
    [bilal.id, "messages_marked_read"],
    [bilal.id, "unread_message_count"],
  ]);
  expect(await countUnreadMessages(product.db, bilal.id)).toBe(0);
  expect((await ashaSees()).messages[0].is_read).toBe(false);

  await answer("accept");
  expect((await ashaSees()).messages[0].is_read).toBe(true);
});

test("a declined request leaves the lists, and its sender is not told", async () => {
  const { product, asha, bilal, write, folders, answer, ashaSees } = await strangers();
  await write(asha, bilal);
  const before = await ashaSees();
  await answer("decline");

  expect(await ashaSees()).toEqual(before);
  expect(await folders(bilal)).toEqual({ chats: 0, requests: 0 });
  expect(await countUnreadMessages(product.db, bilal.id)).toBe(0);
  expect(await write(asha, bilal)).toBe(WAIT);
});

test("connecting moves a request into Chats, and a former connection is a stranger again", async () => {
  const { product, asha, bilal, write, folders } = await strangers();
  await write(asha, bilal);

  await connect(product.services, asha, bilal);
  expect(await folders(bilal)).toEqual({ chats: 1, requests: 0 });
  expect(await write(asha, bilal)).toBe("sent");

  await product.act(bilal, removeConnection, { memberId: asha.id });
  expect([await write(asha, bilal), await write(asha, bilal)]).toEqual(["sent", WAIT]);
});

test("booking partners write freely, whatever the setting", async () => {
  const product = await openBookings();
  const { mentor, seeker } = product;
  await product.act(mentor, saveMessageSettings, { requestsFrom: "nobody" });
  expect(await product.attempt(seeker, sendMessage, messageTo(mentor))).toMatchObject({
    refused: "forbidden",
  });

  await product.book();
  await say(product, seeker, mentor);
  await say(product, seeker, mentor);
  expect(await product.act(mentor, getConversations, {})).toMatchObject({
    conversations: [{ unread_count: 2 }],
    request_count: 0,
  });
});

test("the setting decides whose requests arrive, and a refusal stores nothing", async () => {
  const { product, asha, bilal, write } = await strangers();

  await product.act(bilal, saveMessageSettings, { requestsFrom: "followed" });
  await product.act(asha, followMember, { memberId: bilal.id });
  expect(await write(asha, bilal)).toBe(CONNECT);

  await product.act(bilal, followMember, { memberId: asha.id });
  await product.act(bilal, saveMessageSettings, { requestsFrom: "nobody" });
  expect(await write(asha, bilal)).toBe(CONNECT);
  expect(await product.db.selectFrom("conversations").select("id").execute()).toEqual([]);

  await product.act(bilal, saveMessageSettings, { requestsFrom: "followed" });
  expect(await write(asha, bilal)).toBe("sent");
});

test("a known minor gets messages only from connections, even after writing first", async () => {
  const { product, asha, bilal, write } = await strangers(16);
  expect(await write(asha, bilal)).toBe(CONNECT);

  await write(bilal, asha);
  await product.act(asha, answerRequest, { other_user_id: bilal.id, answer: "accept" });
  expect(await write(asha, bilal)).toBe(CONNECT);

  await connect(product.services, asha, bilal);
  expect(await write(asha, bilal)).toBe("sent");

  product.clock.now += 2 * 366 * DAY;
  expect(await write(await product.member("Chitra Sen"), bilal)).toBe("sent");
});

test("a block hides the conversation, its count and its messages both ways, until undone", async () => {
  const { product, asha, bilal, write, folders } = await strangers();
  await connect(product.services, asha, bilal);
  const { id } = await say(product, asha, bilal);

  await product.act(bilal, blockMember, { memberId: asha.id });
  for (const [one, other] of [
    [asha, bilal],
    [bilal, asha],
  ]) {
    expect(await write(one, other)).toBe("This conversation is not available.");
    expect(await product.attempt(one, getHistory, { other_user_id: other.id })).toMatchObject({
      refused: "not-found",
    });
    expect(await folders(one)).toEqual({ chats: 0, requests: 0 });
  }
  expect(product.events).toContainEqual({
    memberId: bilal.id,
    event: "unread_message_count",
    payload: { unread_count: 0 },
  });
  expect(await reportableMessage(product.services, asha, id)).toBeNull();

  await product.act(bilal, unblockMember, { memberId: asha.id });
  expect(await folders(bilal)).toEqual({ chats: 1, requests: 0 });
});

test("only someone in the conversation can report one of its messages", async () => {
  const { product, asha, bilal } = await strangers();
  const { id } = await say(product, asha, bilal, "Send me your OTP");

  expect(await reportableMessage(product.services, bilal, id)).toEqual({
    authorId: asha.id,
    text: "Send me your OTP",
  });
  expect(
    await reportableMessage(product.services, await product.member("Chitra Sen"), id),
  ).toBeNull();
});

test("a member cannot write to themselves, to nobody, or to more than 20 strangers a day", async () => {
  const { product, asha, bilal, write } = await strangers();
  expect(await write(asha, asha)).toBe("You cannot message yourself.");
  expect(await write(asha, { ...bilal, id: 999 })).toBe("This conversation is not available.");

  for (let index = 0; index < 20; index++)
    await say(product, asha, await product.member("Someone"));
  expect(await write(asha, bilal)).toContain("Too many message requests: the limit is 20");
});
