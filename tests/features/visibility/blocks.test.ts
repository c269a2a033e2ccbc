import { expect, test } from "vitest";
import { areConnected } from "~/features/network/index.server";
import {
  blockMember,
  canSeeMember,
  hiddenMembers,
  muteMember,
  unblockMember,
  unmuteMember,
} from "~/features/visibility/index.server";
import { connect } from "../../support/network";
import { openProduct } from "../../support/product";

async function scene() {
  const product = await openProduct();
  const [asha, bina] = [await product.member("Asha Rao"), await product.member("Bina Das")];
  const seeEachOther = async () => [
    await canSeeMember(product.db, asha.id, bina.id),
    await canSeeMember(product.db, bina.id, asha.id),
  ];
  const hidden = (viewer: { id: number }, how: "blocked" | "muted", path = "/") =>
    hiddenMembers(product.db, viewer.id, how, new URL(path, "http://site"));
  return { product, asha, bina, seeEachOther, hidden };
}

test("a block works both ways, is harmless twice, and only the blocker can lift it", async () => {
  const { product, asha, bina, seeEachOther, hidden } = await scene();

  await product.act(asha, blockMember, { memberId: bina.id });
  await product.act(asha, blockMember, { memberId: bina.id });
  await product.act(bina, unblockMember, { memberId: asha.id });
  expect(await seeEachOther()).toEqual([false, false]);
  expect((await hidden(asha, "blocked")).items).toMatchObject([{ name: "Bina Das" }]);
  expect((await hidden(bina, "blocked")).items).toEqual([]);

  await product.act(asha, unblockMember, { memberId: bina.id });
  expect(await seeEachOther()).toEqual([true, true]);
});

test("a mute leaves the connection as it is and tells nobody", async () => {
  const { product, asha, bina, seeEachOther, hidden } = await scene();
  await connect(product.services, asha, bina);
  product.events.length = 0;

  await product.act(asha, muteMember, { memberId: bina.id });
  expect(await seeEachOther()).toEqual([true, true]);
  expect(await areConnected(product.db, asha.id, bina.id)).toBe(true);
  expect(product.events).toEqual([]);
  expect((await hidden(asha, "muted")).items).toMatchObject([{ name: "Bina Das" }]);

  await product.act(asha, unmuteMember, { memberId: bina.id });
  expect((await hidden(asha, "muted")).items).toEqual([]);
});

test.each([blockMember, muteMember])(
  "oneself and missing members are refused (%#)",
  async (operation) => {
    const { product, asha } = await scene();
    expect(await product.attempt(asha, operation, { memberId: asha.id })).toMatchObject({
      refused: "invalid",
    });
    expect(await product.attempt(asha, operation, { memberId: 999 })).toMatchObject({
      refused: "not-found",
    });
  },
);

test.each([
  ["blocked", blockMember],
  ["muted", muteMember],
] as const)("%s members page latest first, with no repeat and no gap", async (how, operation) => {
  const { product, asha, bina, hidden } = await scene();
  const ids = [];
  for (let count = 0; count < 22; count++) {
    const { id } = await product.member("Spam Account");
    await product.act(asha, operation, { memberId: id });
    ids.unshift(id);
  }

  const first = await hidden(asha, how);
  product.clock.now++;
  await product.act(asha, operation, { memberId: bina.id });
  const second = await hidden(asha, how, String(first.nextHref));

  expect([...first.items, ...second.items].map(({ id }) => id)).toEqual(ids);
  expect([first.items.length, second.nextHref]).toEqual([20, null]);
});
