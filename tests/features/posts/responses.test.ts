import fc from "fast-check";
import { expect, test } from "vitest";
import { addComment } from "~/features/posts/add-comment.server";
import { plainText } from "~/features/posts/card";
import { postCard } from "~/features/posts/cards.server";
import { conversationOn } from "~/features/posts/comments.server";
import { deleteComment } from "~/features/posts/delete-comment.server";
import { postsByMember, savedPosts } from "~/features/posts/lists.server";
import { setLike, setReshare, setSave } from "~/features/posts/mark-post.server";
import { ANY_MEMBER, blockMember } from "~/features/visibility/index.server";
import type { Viewer } from "~/platform/viewer.server";
import { openScene } from "./scene";

async function openPost() {
  const scene = await openScene();
  const postId = await scene.post(scene.asha, "A post");

  return {
    ...scene,
    postId,
    comment: async (writer: Viewer, body: string, parentId?: number) =>
      (await scene.act(writer, addComment, { postId, body, parentId, submissionKey: "key" }))
        .id as number,
    read: async (viewer: Viewer, path = "/") =>
      (
        await conversationOn(
          scene.db,
          { viewerId: viewer.id, url: new URL(path, "http://site") },
          postId,
        )
      ).comments,
  };
}

test("after any presses and retries, the counts are those of the members who have a mark on", async () => {
  const { asha, bela, chand, post, act, db } = await openScene();
  const press = fc.record({
    who: fc.constantFrom(bela, chand),
    what: fc.constantFrom("likes", "reshares"),
    on: fc.boolean(),
  });

  await fc.assert(
    fc.asyncProperty(fc.array(press, { maxLength: 8 }), async (presses) => {
      const postId = await post(asha, "Pressed");
      const marked = { likes: new Set(), reshares: new Set() };
      for (const { who, what, on } of presses) {
        await act(who, what === "likes" ? setLike : setReshare, { postId, on });
        marked[what][on ? "add" : "delete"](who);
      }

      expect(await postCard(db, bela.id, postId)).toMatchObject({
        likes: marked.likes.size,
        reshares: marked.reshares.size,
        liked: marked.likes.has(bela) || undefined,
        reshared: marked.reshares.has(bela) || undefined,
      });
    }),
    { numRuns: 25 },
  );
});

test("likes are one notification, which goes when they are all undone", async () => {
  const { asha, bela, chand, postId, act, notifications } = await openPost();
  for (const fan of [asha, bela, chand]) await act(fan, setLike, { postId, on: true });
  await act(bela, setLike, { postId, on: false });
  expect(await notifications(asha)).toEqual(["like"]);

  await act(chand, setLike, { postId, on: false });
  expect(await notifications(asha)).toEqual([]);
});

test("saves are private, listed latest first, and follow the post's visibility", async () => {
  const { asha, bela, chand, postId, post, act, db, notifications } = await openPost();
  const otherId = await post(chand, "Another");
  const saved = async () =>
    (await savedPosts(db, { viewerId: bela.id, url: new URL("http://site") })).items.map(
      ({ id }) => id,
    );

  for (const id of [otherId, postId]) await act(bela, setSave, { postId: id, on: true });
  expect([await saved(), await notifications(asha)]).toEqual([[postId, otherId], []]);

  await act(asha, blockMember, { memberId: bela.id });
  expect(await saved()).toEqual([otherId]);
});

test("own posts and posts for connections cannot be reshared", async () => {
  const { asha, bela, postId, post, connect, attempt } = await openPost();
  await connect(asha, bela);
  const closedId = await post(asha, "Closed", { audience: "connections" });

  expect(await attempt(asha, setReshare, { postId, on: false })).toMatchObject({
    refused: "invalid",
  });
  expect(await attempt(bela, setReshare, { postId: closedId, on: true })).toMatchObject({
    refused: "forbidden",
  });
});

test("a comment submitted twice is one comment", async () => {
  const { bela, comment, read, db, postId } = await openPost();
  await Promise.all([comment(bela, "Nice"), comment(bela, "Nice")]);

  expect((await read(bela)).items).toHaveLength(1);
  expect(await postCard(db, bela.id, postId)).toMatchObject({ comments: 1 });
});

test("a reply to a reply joins the thread, and each member hears of it once", async () => {
  const { asha, bela, chand, comment, read, notifications } = await openPost();
  const replyId = await comment(chand, "Agreed", await comment(bela, "Nice"));
  await comment(bela, `@${chand.username} thanks`, replyId);

  const [thread] = (await read(asha)).items;
  expect(thread.replies.map((reply) => reply.name)).toEqual(["Chand Gill", "Bela Das"]);
  expect(await Promise.all([asha, bela, chand].map(notifications))).toEqual([
    ["comment"],
    ["reply"],
    ["reply"],
  ]);
});

test("a reply cannot be hung on another post's comment", async () => {
  const { bela, comment, post, attempt } = await openPost();
  const input = {
    postId: await post(bela, "Other"),
    parentId: await comment(bela, "Here"),
    body: "There",
    submissionKey: "key",
  };
  expect(await attempt(bela, addComment, input)).toMatchObject({ refused: "not-found" });
});

test("every comment and reply of a long conversation can be reached", async () => {
  const { asha, bela, comment, read } = await openPost();
  const firstId = await comment(bela, "First");
  await Promise.all(
    Array.from({ length: 55 }, (_, index) => comment(asha, `Reply ${index}`, firstId)),
  );
  await Promise.all(Array.from({ length: 20 }, (_, index) => comment(asha, `Comment ${index}`)));

  const newest = await read(bela);
  const [first] = (await read(bela, newest.nextHref ?? "")).items;
  const [thread] = (await read(bela, first.earlierHref)).items;
  const [start] = (await read(bela, thread.earlierHref)).items;

  expect([newest.items.length, first.replies.length, start.earlierHref]).toEqual([
    20,
    3,
    undefined,
  ]);
  expect([...start.replies, ...thread.replies].map((reply) => plainText(reply.text))).toEqual(
    Array.from({ length: 55 }, (_, index) => `Reply ${index}`),
  );
});

test("a block hides comments and replies both ways", async () => {
  const { asha, bela, chand, comment, read, act } = await openPost();
  const threadId = await comment(asha, "Ask me anything");
  for (const writer of [bela, chand]) {
    await comment(writer, "Comment");
    await comment(writer, "Reply", threadId);
  }
  await act(bela, blockMember, { memberId: chand.id });

  expect(JSON.stringify(await read(bela))).not.toContain("Chand");
  expect(JSON.stringify(await read(chand))).not.toContain("Bela");
});

test.each(["author", "writer"])(
  "after a block by the %s, comments that the post's author cannot see are hidden from everyone",
  async (blocker) => {
    const { asha, bela, chand, comment, read, act } = await openPost();
    await comment(bela, "A rude comment");
    await comment(bela, "A rude reply", await comment(chand, "A kind comment"));

    const [from, to] = blocker === "author" ? [asha, bela] : [bela, asha];
    await act(from, blockMember, { memberId: to.id });

    expect((await read(chand)).items).toMatchObject([{ text: ["A kind comment"], replies: [] }]);
  },
);

test("a block ends the two members' reshares of each other, and nobody else's", async () => {
  const { db, asha, bela, chand, postId, post, act } = await openPost();
  await act(asha, setReshare, { postId: await post(bela, "Another"), on: true });
  for (const member of [bela, chand]) await act(member, setReshare, { postId, on: true });

  await act(asha, blockMember, { memberId: bela.id });

  // As "See it as others do" reads a profile, where the reader's own blocks do not apply.
  const reading = { viewerId: ANY_MEMBER, url: new URL("http://site") };
  const profileOf = async ({ id }: Viewer) =>
    (await postsByMember(db, reading, id)).items.map(({ name, reshares }) => [name, reshares]);
  expect(await profileOf(asha)).toEqual([["Asha Rao", 1]]);
  expect(await profileOf(bela)).toEqual([["Bela Das", 0]]);
  expect(await profileOf(chand)).toEqual([["Asha Rao", 1]]);
});

test("a comment is deleted, with its replies, by its writer or the post's author only", async () => {
  const { asha, bela, chand, comment, act, attempt, db, postId, notifications } = await openPost();
  const commentId = await comment(bela, "Nice");
  await comment(chand, "Agreed", commentId);
  await act(chand, deleteComment, { commentId: await comment(chand, "Oops") });

  expect(await attempt(chand, deleteComment, { commentId })).toMatchObject({
    refused: "not-found",
  });
  await act(asha, deleteComment, { commentId });

  expect(await postCard(db, asha.id, postId)).toMatchObject({ comments: 0 });
  expect([await notifications(asha), await notifications(bela)]).toEqual([[], []]);
});
