import type { Socket } from "socket.io-client";
import { afterAll, expect, onTestFinished, test } from "vitest";
import type { NotificationList } from "~/features/notifications/notification";
import { nextEvent } from "../../support/client";
import { startSite } from "../../support/site";
import { from, like, notificationsOf } from "./scene";

const site = await startSite();
afterAll(site.close);
const { tell, list } = notificationsOf(site);

async function tabOf(member: { id: number }) {
  const socket = await (await site.client(member)).socket();
  onTestFinished(() => void socket.close());
  return socket;
}

function ask<Answer>(socket: Socket, event: string, payload: unknown, answer: string) {
  const answered = nextEvent<Answer>(socket, answer);
  socket.emit(event, payload);
  return answered;
}

const listOver = (socket: Socket, payload = {}) =>
  ask<NotificationList>(socket, "get_notifications", payload, "notifications_list");

async function twoUnread() {
  const [asha, ravi] = [await site.member("Asha Rao"), await site.member("Ravi Iyer")];
  await tell(like(asha, ravi), from("follow", asha, ravi));
  const ids = (await list(asha)).notifications.map(({ id }) => id);
  return { asha, ravi, ids };
}

test("get_notifications answers with a page, the count and a cursor, and no email address", async () => {
  const { asha } = await twoUnread();
  const tab = await tabOf(asha);
  const first = await listOver(tab, { userid: asha.id, limit: 1 });
  const second = await listOver(tab, { before: first.next_cursor });

  expect(first).toMatchObject({ notifications: [{ type: "follow" }], unread_count: 2 });
  expect(second).toMatchObject({ notifications: [{ subtype: "like" }], next_cursor: null });
  expect(JSON.stringify([first, second])).not.toContain("example.test");
});

test("marks reach every tab, and marking twice does not count twice", async () => {
  const {
    asha,
    ids: [id],
  } = await twoUnread();
  const tabs = [await tabOf(asha), await tabOf(asha)];
  async function everyTabHears(event: string, payload: object, answer: string) {
    const heard = Promise.all(tabs.map((tab) => nextEvent(tab, answer)));
    tabs[0]?.emit(event, payload);
    const [one, other] = await heard;
    expect(one).toEqual(other);
    return one;
  }

  for (const notification_id of [id, String(id)]) {
    expect(
      await everyTabHears(
        "mark_notification_read",
        { notification_id },
        "notification_marked_read",
      ),
    ).toEqual({
      notification_id: id,
      unread_count: 1,
    });
  }
  expect(
    await everyTabHears("mark_all_notifications_read", {}, "all_notifications_marked_read"),
  ).toEqual({
    unread_count: 0,
  });
  expect((await list(asha)).unread_count).toBe(0);
});

test("a forged userid reads and changes nothing", async () => {
  const {
    asha,
    ravi,
    ids: [id],
  } = await twoUnread();
  const tab = await tabOf(ravi);
  const userid = asha.id;

  expect(await listOver(tab, { userid })).toMatchObject({ notifications: [], unread_count: 0 });
  expect(
    await ask(
      tab,
      "mark_notification_read",
      { userid, notification_id: id },
      "notifications_error",
    ),
  ).toEqual({
    error: "That notification is no longer there.",
  });
  await ask(tab, "mark_all_notifications_read", { userid }, "all_notifications_marked_read");
  expect((await list(asha)).unread_count).toBe(2);
});

test("a malformed or oversized payload gets an error event, and the socket carries on", async () => {
  const { asha } = await twoUnread();
  const tab = await tabOf(asha);
  const huge = "9".repeat(100_000);
  const notObjects = ["text", 7, [], true, huge];
  const payloads = {
    get_notifications: [
      { limit: 51 },
      { limit: 0 },
      { limit: {} },
      { before: huge },
      { filter: "constructor" },
    ],
    mark_notification_read: [
      null,
      {},
      ...[-1, 1.5, 1e30, huge, [1], true, { toString: 1 }].map((notification_id) => ({
        notification_id,
      })),
    ],
    mark_all_notifications_read: [],
  };

  for (const [event, own] of Object.entries(payloads)) {
    for (const payload of [...notObjects, ...own]) {
      const { error } = await ask<{ error: string }>(tab, event, payload, "notifications_error");
      expect(error).toMatch(/^(The (payload|limit|filter) must|That .* does not exist)/);
      expect(error.length).toBeLessThan(100);
    }
    expect(await ask(tab, event, { userid: huge.repeat(10) }, "error")).toEqual({
      error: expect.stringContaining("can be at most"),
    });
  }
  expect((await listOver(tab)).unread_count).toBe(2);
  expect(site.output()).not.toContain('"level":50');
});

test.each([
  ["get_notifications", 120],
  ["mark_notification_read", 300],
  ["mark_all_notifications_read", 300],
])("a flood of %s is limited to %i a minute, for that member alone", async (event, most) => {
  const {
    asha,
    ravi,
    ids: [id],
  } = await twoUnread();
  const tab = await tabOf(asha);
  const refused = nextEvent(tab, "notifications_error");
  for (let count = 0; count <= most; count++) tab.emit(event, { notification_id: id });

  expect((await refused).error).toContain(`the limit is ${most} in 1 minute`);
  expect((await listOver(await tabOf(ravi))).unread_count).toBe(0);
});

test("a request and its cancellation reach the receiver's socket, and nobody else's", async () => {
  const [asha, ravi] = [await site.member("Asha Rao"), await site.member("Ravi Iyer")];
  const [tab, senderTab, sender] = [await tabOf(asha), await tabOf(ravi), await site.client(ravi)];
  const overheard: string[] = [];
  senderTab.onAny((name) => overheard.push(name));

  const arrived = nextEvent(tab, "new_notification");
  await sender.post("/dashboard/connect", { intent: "connect", memberId: asha.id });
  const { id, ...notification } = await arrived;
  expect(notification).toMatchObject({ type: "friend_request", unread_count: 1 });

  const withdrawn = nextEvent(tab, "notifications_withdrawn");
  await sender.post("/dashboard/connect", { intent: "cancel", memberId: asha.id });
  expect(await withdrawn).toEqual({ notification_ids: [id], unread_count: 0 });

  await listOver(senderTab);
  expect(overheard.filter((name) => name.includes("notification"))).toEqual(["notifications_list"]);
});
