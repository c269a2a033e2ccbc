import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { DAY, MINUTE, SECOND } from "~/common/time";
import { requestConnection } from "~/features/network/index.server";
import { popularPosts, risingHashtags } from "~/features/news/index.server";
import { addComment } from "~/features/posts/add-comment.server";
import { createPost } from "~/features/posts/create-post.server";
import { editPost } from "~/features/posts/edit-post.server";
import { setLike } from "~/features/posts/mark-post.server";
import { blockMember, muteMember } from "~/features/visibility/index.server";
import type { Viewer } from "~/platform/viewer.server";
import { openProduct } from "../../support/product";

async function scene() {
  const product = await openProduct();
  const { db, act, clock, member } = product;
  const [viewer, asha, ravi, zoya] = await Promise.all(
    ["Dev Shah", "Asha Rao", "Ravi Das", "Zoya Khan"].map((name) => member(name)),
  );

  return {
    ...product,
    viewer,
    asha,
    ravi,
    zoya,
    post: async (author: Viewer, body: string, more: object = {}) =>
      (await act(author, createPost, { body, submissionKey: randomUUID(), ...more })).id,
    like: (by: Viewer, postId: number) => act(by, setLike, { postId, on: true }),
    async after(milliseconds: number) {
      clock.now += milliseconds;
      await product.runJobs();
    },
    trends: () => risingHashtags(db, viewer.id),
    popular: async () => (await popularPosts(db, viewer.id)).map(({ id }) => id),
  };
}

test("a new hashtag outranks a steady one, and both fade after a week", async () => {
  const { asha, ravi, zoya, post, after, trends } = await scene();
  for (const author of [asha, ravi, zoya]) await post(author, "#daily");
  await after(8 * DAY);

  for (const author of [asha, ravi, zoya]) await post(author, "#daily");
  for (const author of [asha, ravi]) await post(author, "#होली");
  await after(30 * SECOND);
  expect(await trends()).toEqual([
    { tag: "होली", people: 2, peopleBefore: 0 },
    { tag: "daily", people: 3, peopleBefore: 3 },
  ]);

  await after(7 * DAY);
  expect(await trends()).toEqual([]);
});

test("nobody makes a trend or a popular post alone", async () => {
  const { asha, act, post, like, after, trends, popular } = await scene();
  for (let count = 0; count < 3; count++) {
    const postId = await post(asha, "#buynow");
    await like(asha, postId);
    await act(asha, addComment, { postId, body: "So true", submissionKey: randomUUID() });
  }
  await after(5 * MINUTE);
  expect([await trends(), await popular()]).toEqual([[], []]);
});

test("drafts and posts for connections count for nothing, even to a connection", async () => {
  const { viewer, asha, ravi, zoya, act, post, like, after, trends, popular } = await scene();
  await act(asha, requestConnection, { memberId: viewer.id });
  await act(viewer, requestConnection, { memberId: asha.id });

  await like(viewer, await post(asha, "#launch", { audience: "connections" }));
  await post(ravi, "#launch", { step: "draft" });
  await post(zoya, "#launch");
  await after(5 * MINUTE);
  expect([await trends(), await popular()]).toEqual([[], []]);
});

test("a block, or a narrower audience, hides a trend before it is ranked again", async () => {
  const { viewer, asha, ravi, zoya, act, post, like, after, trends, popular } = await scene();
  const [first, second] = [await post(asha, "#launch"), await post(ravi, "#launch")];
  for (const id of [first, second]) await like(zoya, id);
  await after(5 * MINUTE);
  expect([(await trends()).length, (await popular()).length]).toEqual([1, 2]);

  await act(asha, blockMember, { memberId: viewer.id });
  await act(ravi, editPost, { postId: second, body: "#launch", audience: "connections" });
  expect([await trends(), await popular()]).toEqual([[], []]);
});

test("popular posts are ranked by response and freshness, without minors or the muted", async () => {
  const { viewer, asha, ravi, zoya, member, act, post, like, after, popular } = await scene();
  const old = await post(asha, "Old");
  for (const by of [ravi, zoya]) await like(by, old);
  await after(5 * DAY);

  const [liked, loved] = [await post(asha, "Liked"), await post(asha, "Loved")];
  const unwanted = [
    await post(await member("Tara Sen", { age: 15 }), "Young"),
    await post(ravi, "Muted"),
  ];
  await act(viewer, muteMember, { memberId: ravi.id });
  for (const id of [liked, loved, ...unwanted]) await like(zoya, id);
  await like(ravi, loved);

  await after(5 * MINUTE);
  expect(await popular()).toEqual([loved, liked, old]);
});
