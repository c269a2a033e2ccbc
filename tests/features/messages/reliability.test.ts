import fc from "fast-check";
import type { Socket } from "socket.io-client";
import { expect, onTestFinished, test, vi } from "vitest";
import type { DirectMessage, History } from "~/features/messages/events";
import { readHistory } from "~/features/messages/history.server";
import { createCourier } from "~/features/messages/live/courier";
import { followThread } from "~/features/messages/live/follow-thread";
import { createThread } from "~/features/messages/live/thread";
import { statusAt } from "~/features/messages/live/thread-state";
import { threadDataPath } from "~/features/messages/paths";
import type { Viewer } from "~/platform/viewer.server";
import { nextEvent } from "../../support/client";
import { connectedPair, messageTo } from "../../support/messages";
import { startSite, type Site } from "../../support/site";

const PATIENTLY = { timeout: 30_000, interval: 50 };

async function busySite() {
  const site = await startSite({ settings: { RATE_LIMIT_SCALE: "1000" } });
  onTestFinished(site.close);
  return site;
}

/** The browser's own thread code on a real socket, with a network that the test can spoil. */
async function openTab(site: Site, name: string, member: Viewer, other: Viewer) {
  const client = await site.client(member);
  const pair = { memberId: member.id, otherId: other.id };
  const thread = createThread((await readHistory(site.services, pair)) as History);

  const courier = createCourier(other.id, {
    socket: () => (tab.socket?.connected ? tab.socket : null),
    async post(form) {
      const { network } = tab;
      if (network === "down") throw new Error("No network");
      form.set("csrf", await client.csrf());
      const response = await client.request(threadDataPath(other.id), {
        method: "POST",
        body: form,
        headers: { accept: "*/*" },
      });
      if (network === "loses answers") throw new Error("The answer was lost");
      return response;
    },
  });

  const tab = {
    member,
    other,
    thread,
    socket: null as Socket | null,
    network: "up",
    unread: 0,
    written: [] as string[],
    async connect() {
      if (tab.socket?.connected) return;
      const socket = (tab.socket = await client.socket());
      socket.on("unread_message_count", ({ unread_count }) => (tab.unread = unread_count));
      socket.once("disconnect", followThread(socket, thread, courier));
      socket.emit("get_unread_message_count");
    },
    write() {
      const content = `${name} ${tab.written.length}`;
      tab.written.push(content);
      thread.send({ temp_id: content, content }, courier);
    },
    retry: () => thread.resume(courier),
  };
  onTestFinished(() => void tab.socket?.close());
  await tab.connect();
  return tab;
}

type Tab = Awaited<ReturnType<typeof openTab>>;

function ownMessage(tab: Tab, index: number) {
  const own = tab.thread.state().messages.filter(({ sender_id }) => sender_id === tab.member.id);
  return own[index % own.length];
}

const MISHAPS: Record<string, (tab: Tab, number: number) => unknown> = {
  write: (tab) => tab.write(),
  writeTwo: (tab) => [tab.write(), tab.write()],
  async writeAndDrop(tab) {
    tab.write();
    await new Promise(setImmediate);
    tab.socket?.close();
  },
  drop: (tab) => tab.socket?.close(),
  reconnect: (tab) => tab.connect(),
  changeNetwork: (tab, number) => (tab.network = ["up", "down", "loses answers"][number % 3]),
  retry: (tab) => tab.retry(),
  repeatAnOldOne(tab, number) {
    const message = ownMessage(tab, number);
    if (message?.content)
      tab.socket?.emit("send_direct_message", {
        ...messageTo(tab.other, message.content),
        temp_id: message.temp_id,
      });
  },
  unsend: (tab, number) =>
    number % 3 === 0 &&
    tab.socket?.emit("unsend_direct_message", { message_id: ownMessage(tab, number)?.id }),
  read(tab) {
    const position = tab.thread.state().messages.at(-1)?.position;
    if (position) tab.socket?.emit("mark_messages_read", { other_user_id: tab.other.id, position });
  },
};

test.each([1, 2])(
  "through random disconnects and retries, two tabs a member show every message once, in order, with right counts (seed %i)",
  async (seed) => {
    const site = await busySite();
    const { asha, bilal } = await connectedPair(site);
    const tabs = [
      await openTab(site, "Asha's phone", asha, bilal),
      await openTab(site, "Asha's laptop", asha, bilal),
      await openTab(site, "Bilal's phone", bilal, asha),
      await openTab(site, "Bilal's laptop", bilal, asha),
    ];

    // A tab catches up as far back as it shows, so each is first given the start.
    tabs[0].write();
    await vi.waitFor(
      () => expect(tabs.every((tab) => tab.thread.state().messages[0])).toBe(true),
      PATIENTLY,
    );

    const step = fc.tuple(
      fc.constantFrom(...Object.values(MISHAPS)),
      fc.constantFrom(...tabs),
      fc.nat(),
    );
    for (const [mishap, tab, number] of fc.sample(fc.noBias(step), { seed, numRuns: 400 })) {
      await mishap(tab, number);
      // A round trip to the server, so that the tabs' work overlaps the steps that follow.
      if (number % 2) await fetch(`${site.url}/healthz`).then((response) => response.text());
    }

    for (const tab of tabs) {
      tab.network = "up";
      await tab.connect();
    }
    await vi.waitFor(async () => {
      for (const tab of tabs) tab.retry();
      const stored = await site.db.selectFrom("messages").selectAll().orderBy("position").execute();

      expect(stored.map(({ position }) => position)).toEqual(stored.map((_, index) => index + 1));
      expect(stored).toHaveLength(tabs.flatMap((tab) => tab.written).length);
      expect(stored.length).toBeGreaterThan(100);

      for (const { thread, member, written, unread } of tabs) {
        const state = thread.state();
        expect(state.outbox).toEqual([]);
        expect(stored.map(({ temp_id }) => temp_id).filter((id) => written.includes(id))).toEqual(
          written,
        );
        expect(state.messages.map(({ id, content }) => [id, content])).toEqual(
          stored.map(({ id, content }) => [id, content]),
        );

        const own = stored.filter(({ sender_id }) => sender_id === member.id);
        expect(own.map(({ position }) => statusAt(state, position))).toEqual(
          own.map((row) => (row.read_at ? "read" : row.delivered_at ? "delivered" : "sent")),
        );
        expect(unread).toBe(
          stored.filter((row) => !own.includes(row) && !row.read_at && row.kind !== "unsent")
            .length,
        );
      }
    }, PATIENTLY);
  },
);

test("after kill -9 under load, every confirmed message is there, and retries add no copy", async () => {
  const site = await busySite();
  const confirmed: DirectMessage[] = [];

  async function startSending() {
    const { asha, bilal } = await connectedPair(site);
    const client = await site.client(asha);
    const socket = await client.socket();
    const sender = {
      client,
      socket,
      attempted: [] as ReturnType<typeof messageTo>[],
      closed: nextEvent(socket, "disconnect"),
    };
    return Object.assign(sender, {
      sendNext() {
        sender.attempted.push(messageTo(bilal));
        socket.emit("send_direct_message", sender.attempted.at(-1));
      },
    });
  }
  const senders = await Promise.all(Array.from({ length: 8 }, startSending));

  await new Promise<void>((resolve) => {
    for (const { socket, sendNext } of senders) {
      socket.on("message_sent_confirmation", (message) => {
        if (confirmed.push(message) === 400) resolve();
        sendNext();
      });
      for (let inFlight = 0; inFlight < 3; inFlight++) sendNext();
    }
  });
  await site.restart("SIGKILL");
  await Promise.all(senders.map(({ closed }) => closed));

  const stored = () => site.db.selectFrom("messages").select(["id", "temp_id"]).execute();
  const survivors = new Map((await stored()).map(({ id, temp_id }) => [id, temp_id]));
  expect(confirmed.filter(({ id, temp_id }) => survivors.get(id) !== temp_id)).toEqual([]);

  for (const { client, attempted } of senders) {
    const socket = await client.socket();
    for (const message of attempted.slice(-5)) {
      socket.emit("send_direct_message", message);
      await nextEvent(socket, "message_sent_confirmation");
    }
    socket.close();
  }
  const attemptedIds = senders.flatMap(({ attempted }) => attempted.map(({ temp_id }) => temp_id));
  expect((await stored()).map(({ temp_id }) => temp_id).sort()).toEqual(attemptedIds.sort());
});
