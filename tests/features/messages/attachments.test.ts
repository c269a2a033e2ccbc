import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { getHistory } from "~/features/messages/history.server";
import { sendMessage } from "~/features/messages/send-message.server";
import { unsendMessage } from "~/features/messages/unsend-message.server";
import { createPost } from "~/features/posts/create-post.server";
import { deletePost } from "~/features/posts/delete-post.server";
import { fileReport } from "~/features/reports.server";
import { blockMember } from "~/features/visibility/index.server";
import { openMediaFile } from "~/platform/media/library.server";
import type { Viewer } from "~/platform/viewer.server";
import { sample } from "../../support/files";
import { connectedPair, messageTo } from "../../support/messages";
import { connect } from "../../support/network";
import { openProduct, upload } from "../../support/product";

const PHOTO = [upload("photo", sample("sideways-with-gps.jpg"))];

async function scene() {
  const product = await openProduct();
  const chitra = await product.member("Chitra Sen");
  const storedFiles = () =>
    readdirSync(join(product.dataDir, "media"), { recursive: true }).filter((name) =>
      String(name).endsWith(".webp"),
    );
  return { product, chitra, storedFiles, ...(await connectedPair(product)) };
}

test("a photo opens for the two in the conversation, and not after a block", async () => {
  const { product, asha, bilal, chitra } = await scene();
  const { photo } = await product.act(asha, sendMessage, messageTo(bilal, ""), PHOTO);
  const opens = async (viewer: Viewer | null) =>
    (await openMediaFile(product.services, viewer, { id: photo?.id ?? "", file: "720.webp" })) !==
    null;

  expect(await Promise.all([asha, bilal, chitra, null].map(opens))).toEqual([
    true,
    true,
    false,
    false,
  ]);
  await product.act(asha, blockMember, { memberId: bilal.id });
  expect(await opens(bilal)).toBe(false);
});

test("an admin can open a photo only once its message is reported", async () => {
  const { product, asha, bilal } = await scene();
  const admin = await product.member("Demo Admin", { role: "admin" });
  const { id, photo } = await product.act(asha, sendMessage, messageTo(bilal), PHOTO);
  const open = () =>
    openMediaFile(product.services, admin, { id: photo?.id ?? "", file: "1440.webp" });
  expect(await open()).toBeNull();

  await product.act(bilal, fileReport, { kind: "message", subjectId: id, reason: "spam" });
  const { copy } = await product.db.selectFrom("reports").select("copy").executeTakeFirstOrThrow();
  expect(copy).toContain(`/media/${photo?.id}/1440.webp`);
  expect(await open()).not.toBeNull();
});

test("a retried photo is kept once, and unsending it removes its files", async () => {
  const { product, asha, bilal, storedFiles } = await scene();
  const message = messageTo(bilal);
  const sent = await product.act(asha, sendMessage, message, PHOTO);
  const files = storedFiles();

  expect(await product.act(asha, sendMessage, message, PHOTO)).toEqual(sent);
  expect(storedFiles()).toEqual(files);

  await product.act(asha, unsendMessage, { message_id: sent.id });
  await product.runJobs();
  expect([files.length, storedFiles().length]).toEqual([3, 0]);
});

test("another photo from a form that was already sent is refused instead of vanishing", async () => {
  const { product, asha, bilal } = await scene();
  const message = messageTo(bilal, "");
  await product.act(asha, sendMessage, message, PHOTO);

  const other = [upload("photo", sample("part transparent (1).png"))];
  expect(await product.attempt(asha, sendMessage, message, other)).toMatchObject({
    refused: "conflict",
  });
});

test("a shared post shows only to a reader in its audience, and only while it exists", async () => {
  const { product, asha, bilal, chitra } = await scene();
  await connect(product.services, asha, chitra);
  const post = await product.act(chitra, createPost, {
    body: "For friends only",
    audience: "connections",
    submissionKey: "1",
  });
  const postSeenBy = async (reader: Viewer, other: Viewer) =>
    (await product.act(reader, getHistory, { other_user_id: other.id })).messages[0].post;

  await product.act(asha, sendMessage, { ...messageTo(bilal, ""), post_id: post.id });
  expect(await postSeenBy(asha, bilal)).toMatchObject({
    author_name: "Chitra Sen",
    excerpt: "For friends only",
  });
  expect(await postSeenBy(bilal, asha)).toBeUndefined();
  expect(
    JSON.stringify(product.events.filter(({ memberId }) => memberId === bilal.id)),
  ).not.toContain("For friends");
  expect(
    await product.attempt(bilal, sendMessage, { ...messageTo(asha), post_id: post.id }),
  ).toMatchObject({ refused: "not-found" });

  await connect(product.services, bilal, chitra);
  expect(await postSeenBy(bilal, asha)).toMatchObject({ id: post.id });

  await product.act(chitra, deletePost, { postId: post.id });
  expect(await postSeenBy(bilal, asha)).toBeUndefined();
});
