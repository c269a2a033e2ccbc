import { expect, test } from "vitest";
import { setReshare } from "~/features/posts/mark-post.server";
import { postsWithTag } from "~/features/posts/lists.server";
import { hashtagKey } from "~/features/posts/hashtags";
import { blockMember, muteMember } from "~/features/visibility/index.server";
import { openScene, photo } from "./scene";

const DISCOVER = "/dashboard/posts?tab=discover";

test("Following has own, followed and connected members' posts, newest first", async () => {
  const { asha, bela, chand, member, post, follow, connect, captions } = await openScene();
  await follow(asha, bela);
  await connect(asha, chand);

  await post(bela, "followed");
  await post(await member("Dev Shah"), "stranger");
  await post(asha, "own");
  await post(chand, "connected", { audience: "connections" });
  await post(bela, "not for followers", { audience: "connections" });

  expect(await captions(asha)).toEqual(["connected", "own", "followed"]);
});

test("a member who follows nobody opens on Discover, with their own posts in it", async () => {
  const { asha, bela, post, follow, feed, captions } = await openScene();
  await post(bela, "hello");
  await post(asha, "mine", { audience: "connections" });

  expect((await feed(asha, "/dashboard")).tab).toBe("discover");
  expect(await captions(asha, "/dashboard")).toEqual(["mine", "hello"]);
  await follow(asha, bela);
  expect((await feed(asha, "/dashboard")).tab).toBe("following");
});

test.each(["/dashboard/posts?tab=following", DISCOVER])(
  "a post or reshare added between two pages of %s causes no repeat and no gap",
  async (path) => {
    const { asha, bela, chand, post, follow, feed, act } = await openScene();
    await follow(asha, bela);
    await follow(asha, chand);
    const ids = [];
    for (let index = 0; index < 45; index++) ids.unshift(await post(bela, `Post ${index}`));

    const seen = [];
    const sizes = [];
    for (let next: string | null = path; next;) {
      const page = await feed(asha, next);
      seen.push(...page.items.map((card) => card.id));
      sizes.push(page.items.length);
      await post(bela, "Added meanwhile");
      await act(chand, setReshare, { postId: ids[44], on: true });
      next = page.nextHref;
    }

    expect(sizes).toEqual([20, 20, 5]);
    expect(seen).toEqual(ids);
  },
);

test("a reshared post is listed once, under whoever reshared it last", async () => {
  const { asha, bela, chand, post, follow, feed, act } = await openScene();
  await follow(asha, bela);
  await follow(asha, chand);
  const postId = await post(bela, "Reshared");
  const laterId = await post(bela, "Later");

  await act(chand, setReshare, { postId, on: true });
  expect((await feed(asha)).items).toMatchObject([
    { id: postId, via: { name: "Chand Gill" }, reshares: 1 },
    { id: laterId },
  ]);

  await act(chand, setReshare, { postId, on: false });
  expect((await feed(asha)).items.map((card) => [card.id, card.via])).toEqual([
    [laterId, undefined],
    [postId, undefined],
  ]);
});

test.each(["blocked by", "blocking", "muted by"])(
  "a member %s the viewer is not shown when a friend reshares them",
  async (relation) => {
    const { asha, bela, chand, post, connect, captions, act } = await openScene();
    await connect(asha, bela);
    await act(bela, setReshare, { postId: await post(chand, "Unwanted"), on: true });
    expect(await captions(asha)).toEqual(["Unwanted"]);

    if (relation === "blocking") await act(chand, blockMember, { memberId: asha.id });
    else
      await act(asha, relation === "muted by" ? muteMember : blockMember, { memberId: chand.id });

    expect(await captions(asha)).toEqual([]);
    expect(await captions(asha, DISCOVER)).toEqual([]);
  },
);

test("muting a member hides their reshares, and leaves the original in place", async () => {
  const { asha, bela, chand, post, follow, feed, act } = await openScene();
  await follow(asha, bela);
  await follow(asha, chand);
  await act(bela, setReshare, { postId: await post(chand, "Original"), on: true });
  await act(asha, muteMember, { memberId: bela.id });

  expect((await feed(asha)).items.map((card) => [card.name, card.via])).toEqual([
    ["Chand Gill", undefined],
  ]);
});

test("a hashtag's page finds the whole word, however it is typed", async () => {
  const { db, asha, bela, post } = await openScene();
  const postId = await post(bela, "मेरी #ग़लती थी");
  const url = new URL("http://site/");
  const found = async (tag: string) =>
    (await postsWithTag(db, { viewerId: asha.id, url }, hashtagKey(tag))).items.map(({ id }) => id);

  expect(await found("#\u095Aलती")).toEqual([postId]);
  expect(await found("ग")).toEqual([]);
});

test("a full page takes as many queries as a page of one", async () => {
  const { asha, bela, post, follow, feed, queries, act } = await openScene();
  await follow(asha, bela);
  const queriesForFeed = async () => {
    queries.length = 0;
    await feed(asha);
    return queries.length;
  };

  await post(bela, "One", {}, [photo()]);
  const forOne = await queriesForFeed();
  for (let index = 0; index < 25; index++) {
    await act(asha, setReshare, { postId: await post(bela, `#post${index}`), on: true });
  }
  expect(await queriesForFeed()).toBe(forOne);
});
