import { randomUUID } from "node:crypto";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { HOUR } from "~/common/time";
import { requestConnection, followMember } from "~/features/network/index.server";
import { createPost } from "~/features/posts/create-post.server";
import { deletePost } from "~/features/posts/delete-post.server";
import { editPost } from "~/features/posts/edit-post.server";
import { saveProfile } from "~/features/profiles/save-profile.server";
import { searchSite } from "~/features/search/index.server";
import { searchPath, type SearchTab } from "~/features/search/paths";
import { blockMember } from "~/features/visibility/index.server";
import type { Viewer } from "~/platform/viewer.server";
import { openProduct } from "../../support/product";

async function scene() {
  const product = await openProduct({ RATE_LIMIT_SCALE: "100" });
  const { services, act } = product;
  const [asha, ravi] = [await product.member("Asha Rao"), await product.member("Ravi Das")];

  const open = (path: string, viewer = ravi) =>
    searchSite({ services, viewer }, new URL(path, "http://site"));
  const search = (query: string, viewer = ravi, tab: SearchTab = "all") =>
    open(searchPath(query, tab), viewer);

  return {
    ...product,
    asha,
    ravi,
    open,
    search,
    post: async (body: string, more: object = {}, author = asha) =>
      (await act(author, createPost, { body, submissionKey: randomUUID(), ...more })).id,
    describeAs: (member: Viewer, profile: object) =>
      act(member, saveProfile, { fullName: member.name, ...profile }),
    async connect(one: Viewer, other: Viewer) {
      await act(one, requestConnection, { memberId: other.id });
      await act(other, requestConnection, { memberId: one.id });
    },
    posts: async (query: string, viewer = ravi) =>
      (await search(query, viewer)).posts.items.map(({ id }) => id),
    people: async (query: string, viewer = ravi) =>
      (await search(query, viewer, "people")).people.items.map(({ name }) => name),
    hashtags: async (query: string, viewer = ravi) =>
      (await search(query, viewer)).hashtags.map(({ tag }) => tag),
  };
}

describe("posts", () => {
  test.each([
    ["Monsoon recipes", ["monsoon", "MON", "recipes monsoon"], ["soon", "monsoon curry"]],
    ["आज का काम बारिश में", ["काम", "बारि", "बारिश काम"], ["कम", "रिश"]],
    ["சென்னை சமையல் குறிப்பு", ["சமையல்", "சமை", "செ"], ["மையல்", "சன்னை"]],
    ["Out for #StreetFood", ["#streetfood", "street food", "food"], ["#streetart"]],
    [
      "Salt AND pepper, NOT sugar",
      ["salt AND pepper", '"salt" -sugar', "not"],
      ["salt OR chilli", "body:salt"],
    ],
    [
      "A #supercalifragilisticexpialidocious day",
      ["supercalifragilisticexpialidocious"],
      ["supercalifragx"],
    ],
  ])("%s is found by whole words and their starts", async (body, finding, missing) => {
    const { post, posts } = await scene();
    const id = await post(body);
    for (const query of finding) expect(await posts(query), query).toEqual([id]);
    for (const query of missing) expect(await posts(query), query).toEqual([]);
  });

  test("#ग़लती is one tag, and search finds it however the nukta is typed", async () => {
    const { post, posts, hashtags } = await scene();
    const id = await post("मेरी पहली #\u095aलती");

    for (const query of ["#\u095aलती", "#ग\u093cलती", "गलती", "ग\u093cल"]) {
      expect(await posts(query)).toEqual([id]);
      expect(await hashtags(query)).toEqual(["ग\u093cलती"]);
    }
    expect(await posts("लती")).toEqual([]);
  });

  test("the index follows drafts, schedules, edits and deletion", async () => {
    const { asha, clock, db, act, runJobs, post, posts, hashtags } = await scene();
    await post("mango draft", { step: "draft" });
    const scheduled = await post("mango later", { publishAt: "2027-02-25T12:30" });
    const id = await post("mango now #summer");
    expect(await posts("mango", asha)).toEqual([id]);

    clock.now += HOUR;
    await runJobs();
    expect(await posts("mango")).toEqual([scheduled, id]);

    await act(asha, editPost, { postId: id, body: "guava now #winter" });
    expect([await posts("mango"), await posts("guava")]).toEqual([[scheduled], [id]]);
    expect([await hashtags("summer"), await hashtags("winter")]).toEqual([[], ["winter"]]);

    await act(asha, deletePost, { postId: id });
    expect(await posts("guava")).toEqual([]);
    clock.now += HOUR;
    await runJobs();
    expect(await db.selectFrom("known_hashtags").selectAll().execute()).toEqual([]);
  });

  test("a post added between two pages causes no repeat and no gap, nor more queries", async () => {
    const { post, search, open, ravi, queries } = await scene();
    const ids = [];
    for (let count = 0; count < 22; count++) ids.unshift(await post(`chai ${count}`));

    queries.length = 0;
    const first = (await search("chai", ravi, "posts")).posts;
    const queriesForTwenty = queries.length;
    await post("chai again");
    queries.length = 0;
    const second = (await open(String(first.nextHref))).posts;

    expect([...first.items, ...second.items].map(({ id }) => id)).toEqual(ids);
    expect([second.nextHref, queries.length]).toEqual([null, queriesForTwenty]);
  });
});

describe("who finds what", () => {
  test("a post for connections, and its hashtag, are found by connections and its author alone", async () => {
    const { asha, ravi, member, act, connect, post, posts, hashtags } = await scene();
    const friend = await member("Zoya Khan");
    await connect(asha, friend);
    await act(ravi, followMember, { memberId: asha.id });
    const id = await post("#secretproject", { audience: "connections" });

    for (const viewer of [asha, friend]) {
      expect([await posts("secret", viewer), await hashtags("secret", viewer)]).toEqual([
        [id],
        ["secretproject"],
      ]);
    }
    expect([await posts("secret"), await hashtags("secret")]).toEqual([[], []]);
  });

  test.each(["blocks", "is blocked by", "looks for a suspended"])(
    "a viewer who %s member finds nothing of theirs",
    async (how) => {
      const { asha, ravi, services, act, post, search } = await scene();
      await post("By #asha", { audience: "public" });

      if (how === "blocks") await act(ravi, blockMember, { memberId: asha.id });
      else if (how === "is blocked by") await act(asha, blockMember, { memberId: ravi.id });
      else
        await services.transact(({ db, now }) =>
          db.updateTable("members").set({ suspended_at: now }).where("id", "=", asha.id).execute(),
        );

      expect(await search("asha")).toMatchObject({
        people: { items: [] },
        hashtags: [],
        posts: { items: [] },
      });
    },
  );

  test("strangers find a minor by name, and only connections by city", async () => {
    const { asha, member, connect, describeAs, people } = await scene();
    const minor = await member("Tara Sen", { age: 15 });
    await describeAs(minor, { city: "Pune" });
    await connect(asha, minor);

    expect([await people("tara"), await people("pune"), await people("tara pune")]).toEqual([
      ["Tara Sen"],
      [],
      [],
    ]);
    expect(await people("pune", asha)).toEqual(["Tara Sen"]);
  });

  test("an email address finds nobody and is in no result", async () => {
    const { asha, search, people } = await scene();
    expect(await people(asha.email)).toEqual([]);
    expect(JSON.stringify(await search("asha"))).not.toContain(asha.email);
  });

  test("a deleted account leaves nothing in the indexes", async () => {
    const { asha, ravi, db, services, post } = await scene();
    await post("Goodbye");
    await services.transact(({ db }) =>
      db.deleteFrom("members").where("id", "=", asha.id).execute(),
    );

    expect(await db.selectFrom("member_words").select("rowid").execute()).toEqual([
      { rowid: ravi.id },
    ]);
    expect(await db.selectFrom("post_words").select("rowid").execute()).toEqual([]);
  });
});

describe("people", () => {
  test("are found by what their profile says now", async () => {
    const { asha, describeAs, people } = await scene();
    await describeAs(asha, { bio: "घर का खाना", city: "Kochi", languages: ["Tamil"] });
    for (const query of [`@${asha.username}`, "rao asha", "खाना", "koc", "tamil kochi"]) {
      expect(await people(query), query).toEqual(["Asha Rao"]);
    }

    await describeAs(asha, { fullName: "Asha Menon", city: "Delhi" });
    expect([await people("menon delhi"), await people("kochi")]).toEqual([["Asha Menon"], []]);
  });

  test.each([
    ["Food", "Foodie"],
    ["Life style", "Lifestyle"],
    ["Technology", "Tech Talk"],
    ["Entertainment", "Comedy"],
    ["Fashion", "Style"],
  ])("%s finds the category %s", async (alias, category) => {
    const { asha, describeAs, people } = await scene();
    await describeAs(asha, { categories: [category] });
    expect(await people(alias)).toEqual(["Asha Rao"]);
  });

  test("come by whole name, start of name and then bio, with those followed first", async () => {
    const { asha, ravi, member, act, describeAs, people } = await scene();
    await act(ravi, followMember, { memberId: (await member("Dev Followed")).id });
    for (const name of ["Dev Stranger", "Devika Nair"]) await member(name);
    await describeAs(asha, { bio: "Web developer" });

    expect(await people("dev")).toEqual([
      "Dev Followed",
      "Dev Stranger",
      "Devika Nair",
      "Asha Rao",
    ]);
  });

  test("page across ranks with no repeat and no gap", async () => {
    const { ravi, member, search, open } = await scene();
    for (let count = 0; count < 45; count++) await member(count % 3 ? "Dev Shah" : "Devika Shah");

    let page = (await search("dev", ravi, "people")).people;
    const ids = page.items.map(({ id }) => id);
    while (page.nextHref) {
      page = (await open(page.nextHref)).people;
      ids.push(...page.items.map(({ id }) => id));
    }
    expect([ids.length, new Set(ids).size]).toEqual([45, 45]);
  });
});

test("compacting the index changes no result", async () => {
  const { post, search, runJobs } = await scene();
  for (let count = 0; count < 10; count++) await post(`Asha's diary, day ${count}`);
  const before = await search("asha");

  await runJobs();
  expect(before.posts.items).toHaveLength(10);
  expect(await search("asha")).toEqual(before);
});

test("hashtags come exact first, then most used", async () => {
  const { post, hashtags } = await scene();
  for (const body of ["#art #artist", "#artist #art_daily", "#artist #art_daily"]) await post(body);
  expect(await hashtags("#Art")).toEqual(["art", "artist", "art_daily"]);
});

test("a long query is refused with the limit, and no query or cursor is a fault", async () => {
  const { post, search, open } = await scene();
  await post("a b c");
  expect((await search("a".repeat(101))).problem).toBe("A search can have at most 100 characters");

  const syntax = fc.constantFrom(
    '"',
    "*",
    "(",
    ")",
    ":",
    "^",
    "-",
    "+",
    "{",
    " AND ",
    " NEAR",
    "a",
    "\0",
    "\ud800",
    "ि",
    "%",
    "'",
  );
  const query = fc.oneof(fc.string({ unit: syntax }), fc.string({ unit: "binary" }));
  await fc.assert(
    fc.asyncProperty(
      query,
      fc.string(),
      fc.constantFrom("all", "people", "constructor"),
      async (q, before, tab) => {
        expect(
          (await open(`/?${new URLSearchParams({ q, before, tab })}`)).problem,
        ).toBeUndefined();
      },
    ),
  );
});
