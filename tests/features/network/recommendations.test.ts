import { describe, expect, test } from "vitest";
import { DAY } from "~/common/time";
import { loadHub, suggestionsFor } from "~/features/network/index.server";
import { blockMember, muteMember } from "~/features/visibility/index.server";
import type { Viewer } from "~/platform/viewer.server";
import { ask, connect, fillProfile } from "../../support/network";
import { openProduct, type Product } from "../../support/product";

type Details = Parameters<typeof fillProfile>[2];

const hub = ({ services }: Product, member: Viewer, query = "") =>
  loadHub(services, member.id, new URLSearchParams(query));

const names = async (product: Product, member: Viewer, query = "") =>
  (await hub(product, member, query)).page.items.map(({ name }) => name);

async function creator(product: Product, name: string, details: Details) {
  const member = await product.member(name);
  await fillProfile(product.services, member, details);
  return member;
}

const crowd = (product: Product, count: number, details: (index: number) => Details) =>
  Promise.all(
    Array.from({ length: count }, (_, index) =>
      creator(product, `Creator ${index}`, details(index)),
    ),
  );

/** Follows "Load more" to the end. */
async function everyPage(
  product: Product,
  viewer: Viewer,
  start = "",
  between?: (ids: number[]) => Promise<unknown>,
) {
  const pages: number[][] = [];
  for (let query: string | undefined = start; query !== undefined;) {
    const { page } = await hub(product, viewer, query);
    pages.push(page.items.map(({ id }) => id));
    await between?.(page.items.map(({ id }) => id));
    query = page.nextHref?.split("?")[1];
  }
  return pages;
}

test("what is in common ranks first, then audience, and each card says why", async () => {
  const product = await openProduct();
  const viewer = await creator(product, "Asha Rao", { categories: ["Foodie", "Travel"] });
  await creator(product, "Two Categories", { categories: ["Travel", "Foodie", "Art"] });
  const mutual = await product.member("One Mutual");
  await creator(product, "Large Audience", { instagram: { link: "@big", followers: "2M" } });
  const active = await product.member("Lately Active");
  await product.member("Nothing Known");
  const friend = await product.member("Friend");
  await connect(product.services, viewer, friend);
  await connect(product.services, friend, mutual);
  product.clock.now += 60 * DAY;
  await fillProfile(product.services, active, {});

  expect((await hub(product, viewer)).page.items.map(({ name, note }) => [name, note])).toEqual([
    ["Two Categories", "Also creates Foodie and Travel"],
    ["One Mutual", "1 mutual connection"],
    ["Large Audience", "Has a large audience"],
    ["Lately Active", "Active this week"],
    ["Nothing Known", "Someone you have not met yet"],
  ]);
});

test("two brand-new members with empty profiles find each other first, even on a busy site", async () => {
  const product = await openProduct();
  const established = await crowd(product, 40, () => ({}));
  product.clock.now += 60 * DAY;
  await Promise.all(
    established.map((member) =>
      fillProfile(product.services, member, { instagram: { link: "@big", followers: "2M" } }),
    ),
  );
  const unknown = { age: undefined, username: undefined, onboarded: false };
  const [asha, bina] = [
    await product.member("Asha Rao", unknown),
    await product.member("Bina Das", unknown),
  ];

  expect((await names(product, asha))[0]).toBe("Bina Das");
  expect((await names(product, bina))[0]).toBe("Asha Rao");
});

test("minors, blocked, muted, suspended, asked and connected members are never recommended", async () => {
  const product = await openProduct();
  const { services } = product;
  const viewer = await creator(product, "Asha Rao", { categories: ["Art"] });
  const [friend, asked, asking, blocked, blocking, muted, suspended] = await crowd(
    product,
    7,
    () => ({ categories: ["Art"] }),
  );
  const minor = await product.member("Young Dev", { age: 17 });
  await fillProfile(services, minor, { categories: ["Art"] });
  await product.member("Only One");

  for (const member of [viewer, minor, blocked]) await connect(services, friend, member);
  await ask(services, viewer, asked);
  await ask(services, asking, viewer);
  await product.act(viewer, blockMember, { memberId: blocked.id });
  await product.act(blocking, blockMember, { memberId: viewer.id });
  await product.act(viewer, muteMember, { memberId: muted.id });
  await services.transact(({ db, now }) =>
    db.updateTable("members").set({ suspended_at: now }).where("id", "=", suspended.id).execute(),
  );

  expect(await names(product, viewer)).toEqual(["Only One"]);
  expect(await names(product, viewer, "category=Art")).toEqual([]);
  expect(await suggestionsFor(services, viewer)).toMatchObject([{ name: "Only One" }]);

  product.clock.now += 366 * DAY;
  expect(await names(product, viewer)).toEqual(["Young Dev", "Only One"]);
  expect((await suggestionsFor(services, viewer))[0]).toMatchObject({
    name: "Young Dev",
    reason: "1 mutual connection",
  });
});

describe("filters", () => {
  test.each([
    ["category=Food", ["Chef"]],
    ["category=fashion&category=Life+style", ["Stylist", "Vlogger"]],
    ["category=+kathak+", ["Stylist"]],
    ["followers=under-1k", ["Blank", "Chef"]],
    ["followers=1k-10k", ["Stylist"]],
    ["followers=500k-1m&followers=5m-up", ["Vlogger"]],
    ["city=bengaluru", ["Chef", "Vlogger"]],
    ["city=Bombay", ["Stylist"]],
    ["language=tamil", ["Chef", "Stylist"]],
    ["city=Bangalore&language=Tamil&category=Foodie&followers=under-1k", ["Chef"]],
    ["city=Mumbai&category=Foodie", []],
    ["city=%25&category='", []],
    [
      "city=&category=&followers=lots&language=x&after=junk&tab=nope",
      ["Blank", "Chef", "Stylist", "Vlogger"],
    ],
  ])("%s", async (query, expected) => {
    const product = await openProduct();
    const viewer = await product.member("Asha Rao");
    await product.member("Blank");
    await creator(product, "Chef", {
      categories: ["Foodie"],
      city: "Bangalore, Karnataka",
      languages: ["Tamil"],
      instagram: { link: "@chef", followers: "999" },
    });
    await creator(product, "Stylist", {
      categories: ["Style"],
      customCategories: "Kathak",
      city: "Mumbai",
      languages: ["Hindi", "Tamil"],
      instagram: { link: "@stylist", followers: "1,000" },
    });
    await creator(product, "Vlogger", {
      categories: ["Lifestyle", "Style"],
      city: "BENGALURU",
      instagram: { link: "@vlog", followers: "3 lakh" },
      youtube: { link: "@vlog", followers: "200k" },
    });

    const { page, counts } = await hub(product, viewer, query);
    expect(page.items.map(({ name }) => name).sort()).toEqual(expected);
    expect(counts.suggestions).toBe(String(expected.length));
  });
});

describe("paging", () => {
  const varied = (index: number): Details => ({
    categories: [["Art"], ["Music"], ["Art", "Music"], ["Pets"], []][index % 5],
    languages: index % 3 ? ["Hindi"] : [],
    instagram: { link: "@name", followers: String(10 ** (index % 7)) },
  });

  test.each([
    ["", () => true],
    [
      "category=Art&category=Music&language=Hindi",
      (index: number) => index % 5 < 3 && index % 3 > 0,
    ],
  ])("reaches every match once, twelve at a time, for '%s'", async (query, matches) => {
    const product = await openProduct();
    const members = await crowd(product, 130, varied);
    const viewer = await creator(product, "Asha Rao", { categories: ["Art"] });

    const pages = await everyPage(product, viewer, query);

    expect(pages.flat().toSorted()).toEqual(
      members
        .filter((_, index) => matches(index))
        .map(({ id }) => id)
        .toSorted(),
    );
    expect(new Set(pages.slice(0, -1).map((page) => page.length))).toEqual(new Set([12]));
    expect((await hub(product, viewer, query)).counts.suggestions).toBe("30+");
  });

  test("has no repeat and no gap when requests are sent between pages", async () => {
    const product = await openProduct();
    const members = await crowd(product, 90, varied);
    const viewer = await creator(product, "Asha Rao", { categories: ["Art"] });

    const pages = await everyPage(product, viewer, "", (ids) =>
      Promise.all(
        members
          .filter(({ id }) => ids.slice(0, 5).includes(id))
          .map((member) => ask(product.services, viewer, member)),
      ),
    );

    expect(pages.flat().toSorted()).toEqual(members.map(({ id }) => id).toSorted());
  });

  test("looks through a bounded number of members for a rare match, and goes on to find it", async () => {
    const product = await openProduct();
    const rare = await creator(product, "Rare Match", { languages: ["Konkani"] });
    const large = { languages: ["Konkani" as const], instagram: { link: "@big", followers: "2M" } };
    await crowd(product, 4200, (index) => (index % 2 ? large : {}));
    const viewer = await product.member("Asha Rao");

    expect(await everyPage(product, viewer, "followers=under-1k&language=Konkani")).toEqual([
      [],
      [rare.id],
    ]);
  });

  test.each(["suggestions", "sent"])(
    "takes as many queries for twelve %s as for one",
    async (tab) => {
      async function queriesWith(count: number) {
        const product = await openProduct();
        const viewer = await product.member("Asha Rao");
        const members = await crowd(product, 2 * count, varied);
        for (const member of members.slice(count)) await ask(product.services, viewer, member);

        product.queries.length = 0;
        expect(await names(product, viewer, `tab=${tab}`)).toHaveLength(count);
        return product.queries.length;
      }
      expect(await queriesWith(12)).toBe(await queriesWith(1));
    },
  );
});
