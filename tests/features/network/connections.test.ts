import fc from "fast-check";
import { expect, test } from "vitest";
import {
  acceptRequest,
  areConnected,
  cancelRequest,
  followList,
  followMember,
  loadHub,
  rejectRequest,
  relationshipWith,
  removeConnection,
  requestConnection,
  unfollowMember,
} from "~/features/network/index.server";
import { blockMember, unblockMember } from "~/features/visibility/index.server";
import { ask, connect } from "../../support/network";
import { openProduct, type Product } from "../../support/product";

async function twoMembers() {
  const product = await openProduct();
  const [asha, bina] = [await product.member("Asha Rao"), await product.member("Bina Das")];
  return { product, asha, bina, toAsha: { memberId: asha.id }, toBina: { memberId: bina.id } };
}

const hub = ({ services }: Product, member: { id: number }, query = "") =>
  loadHub(services, member.id, new URLSearchParams(query));

const notificationsOf = async ({ db }: Product, member: { id: number }) =>
  (
    await db.selectFrom("notifications").select("type").where("member_id", "=", member.id).execute()
  ).map(({ type }) => type);

test("an accepted request connects both members, who then follow each other", async () => {
  const { product, asha, bina, toAsha } = await twoMembers();

  await ask(product.services, asha, bina);
  expect((await hub(product, asha)).counts).toEqual({
    suggestions: "0",
    sent: 1,
    requests: 0,
    connections: 0,
  });
  expect((await hub(product, bina, "tab=requests")).page.items).toMatchObject([
    { name: "Asha Rao" },
  ]);
  expect(await notificationsOf(product, bina)).toEqual(["friend_request"]);

  await product.act(bina, acceptRequest, toAsha);
  expect(await relationshipWith(product.db, asha.id, bina.id)).toMatchObject({
    connection: "connected",
    following: true,
    followsYou: true,
  });
  expect((await hub(product, bina)).counts).toMatchObject({ requests: 0, connections: 1 });
  expect(await notificationsOf(product, asha)).toEqual(["connection_accepted"]);
  expect(await notificationsOf(product, bina)).toEqual([]);
});

test("two requests that cross become one connection", async () => {
  const { product, asha, bina } = await twoMembers();

  await Promise.all([ask(product.services, asha, bina), ask(product.services, bina, asha)]);

  for (const member of [asha, bina]) {
    expect((await hub(product, member)).counts).toMatchObject({
      sent: 0,
      requests: 0,
      connections: 1,
    });
  }
});

test("the same form submitted twice makes one request, one connection and one follow", async () => {
  const { product, asha, bina, toAsha, toBina } = await twoMembers();
  const twice = (step: () => Promise<unknown>) => Promise.all([step(), step()]);

  await twice(() => product.act(asha, followMember, toBina));
  await twice(() => product.act(asha, requestConnection, toBina));
  expect((await notificationsOf(product, bina)).sort()).toEqual(["follow", "friend_request"]);

  await twice(() => product.act(bina, acceptRequest, toAsha));
  expect(await product.act(asha, requestConnection, toBina)).toMatchObject({ connected: true });
  expect(await product.db.selectFrom("network_counts").selectAll().execute()).toMatchObject([
    { followers: 1, following: 1, connections: 1 },
    { followers: 1, following: 1, connections: 1 },
  ]);
});

test("a sender cannot accept their own request", async () => {
  const { product, asha, bina, toBina } = await twoMembers();
  await ask(product.services, asha, bina);

  expect(await product.attempt(asha, acceptRequest, toBina)).toMatchObject({ refused: "conflict" });
  expect(await areConnected(product.db, asha.id, bina.id)).toBe(false);
});

test("a cancelled request loses its notification, cannot be accepted, and frees the recommendation", async () => {
  const { product, asha, bina, toAsha, toBina } = await twoMembers();
  await ask(product.services, asha, bina);

  await product.act(asha, cancelRequest, toBina);

  expect(await notificationsOf(product, bina)).toEqual([]);
  expect(await product.attempt(bina, acceptRequest, toAsha)).toMatchObject({
    message: "That request is no longer waiting.",
  });
  expect((await hub(product, asha)).page.items).toMatchObject([{ id: bina.id }]);
});

test("a rejected request connects nobody, and its sender is told", async () => {
  const { product, asha, bina, toAsha } = await twoMembers();
  await ask(product.services, asha, bina);

  await product.act(bina, rejectRequest, toAsha);

  expect(await relationshipWith(product.db, asha.id, bina.id)).toMatchObject({
    connection: "none",
  });
  expect(await notificationsOf(product, asha)).toEqual(["connection_rejected"]);
});

test("both members' open pages hear of a request and of its end", async () => {
  const { product, asha, bina, toAsha } = await twoMembers();
  await ask(product.services, asha, bina);
  await product.act(bina, rejectRequest, toAsha);

  for (const [member, other] of [
    [asha, bina],
    [bina, asha],
  ]) {
    const heard = product.events.filter(
      ({ memberId, event }) => memberId === member.id && event.startsWith("recommendation"),
    );
    expect(heard).toMatchObject([
      { event: "recommendation_item_removed", payload: { user_id: other.id } },
      { event: "recommendations_refresh", payload: { user_id: other.id } },
    ]);
  }
});

test("nobody can follow or ask themselves, a missing member, or one who blocked them", async () => {
  const { product, asha, bina, toAsha, toBina } = await twoMembers();
  await product.act(bina, blockMember, toAsha);

  for (const operation of [followMember, requestConnection]) {
    expect(await product.attempt(asha, operation, toAsha)).toMatchObject({ refused: "invalid" });
    const missing = await product.attempt(asha, operation, { memberId: 999 });
    expect(missing).toMatchObject({ refused: "not-found" });
    expect(await product.attempt(asha, operation, toBina)).toEqual(missing);
  }
});

test("a block ends the connection and both follows, and unblocking brings nothing back", async () => {
  const { product, asha, bina, toAsha } = await twoMembers();
  await connect(product.services, asha, bina);

  await product.act(bina, blockMember, toAsha);
  await product.act(bina, unblockMember, toAsha);

  expect(await relationshipWith(product.db, asha.id, bina.id)).toMatchObject({
    connection: "none",
    following: false,
    followsYou: false,
  });
});

test("a request that arrives between two pages causes no repeat and no gap", async () => {
  const { product, asha, bina } = await twoMembers();
  const senders = [];
  for (let index = 0; index < 15; index++) senders.push(await product.member(`Sender ${index}`));
  for (const sender of senders) await ask(product.services, sender, asha);

  const first = (await hub(product, asha, "tab=requests")).page;
  product.clock.now += 1000;
  await ask(product.services, bina, asha);
  const second = (await hub(product, asha, first.nextHref?.split("?")[1])).page;

  expect([...first.items, ...second.items].map(({ id }) => id)).toEqual(
    senders.map(({ id }) => id).reverse(),
  );
  expect(second.nextHref).toBeNull();
});

test("a follower list hides blocked members from the viewer, and minors from strangers", async () => {
  const { product, asha, bina, toAsha } = await twoMembers();
  const minor = await product.member("Young Dev", { age: 15 });
  const stranger = await product.member("Chand Khan");
  for (const follower of [bina, minor]) await product.act(follower, followMember, toAsha);
  await product.act(bina, blockMember, { memberId: stranger.id });

  async function seenBy(viewer: { id: number }) {
    const visit = { services: product.services, viewer, url: new URL("http://site") };
    return (await followList(visit, asha.id, "followers")).items.map(({ name }) => name);
  }
  expect(await seenBy(asha)).toEqual(["Young Dev", "Bina Das"]);
  expect(await seenBy(stranger)).toEqual([]);
  await connect(product.services, stranger, minor);
  expect(await seenBy(stranger)).toEqual(["Young Dev"]);
});

test("after any sequence of presses, ties are consistent and the stored counts are true", async () => {
  const product = await openProduct({ RATE_LIMIT_SCALE: "100" });
  const members = [
    await product.member("Asha"),
    await product.member("Bina"),
    await product.member("Chand"),
  ];
  const operations = [
    requestConnection,
    requestConnection,
    acceptRequest,
    rejectRequest,
    cancelRequest,
    removeConnection,
    followMember,
    unfollowMember,
    blockMember,
    unblockMember,
    unblockMember,
    unblockMember,
  ];
  const press = fc.tuple(
    fc.constantFrom(...members),
    fc.nat(operations.length - 1),
    fc.constantFrom(...members),
  );

  async function pairs(table: "follows" | "connections" | "connection_requests" | "blocks") {
    const rows = await product.db.selectFrom(table).selectAll().execute();
    return rows.map((row) =>
      Object.entries(row)
        .filter(([name]) => name.endsWith("_id"))
        .map(([, id]) => id),
    );
  }

  await fc.assert(
    fc.asyncProperty(fc.array(press, { minLength: 8 }), async (presses) => {
      await Promise.all(
        presses.map(([from, which, to]) =>
          product.attempt(from, operations[which] as typeof unfollowMember, { memberId: to.id }),
        ),
      );

      const [follows, connections, requests, blocks] = [
        await pairs("follows"),
        await pairs("connections"),
        await pairs("connection_requests"),
        await pairs("blocks"),
      ];
      for (const [one, other] of connections) expect(connections).toContainEqual([other, one]);
      for (const [one, other] of requests)
        expect([...requests, ...connections]).not.toContainEqual([other, one]);
      for (const block of blocks) {
        const ties = [...follows, ...connections, ...requests];
        expect(ties.map((tie) => tie.toSorted())).not.toContainEqual(block.toSorted());
      }
      expect(await product.db.selectFrom("network_counts").selectAll().execute()).toEqual(
        members.map(({ id }) => ({
          member_id: id,
          following: follows.filter(([from]) => from === id).length,
          followers: follows.filter(([, to]) => to === id).length,
          connections: connections.filter(([from]) => from === id).length,
        })),
      );
    }),
    { numRuns: 80 },
  );
});
