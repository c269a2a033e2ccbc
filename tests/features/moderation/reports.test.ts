import { expect, test } from "vitest";
import { writeReview } from "~/features/bookings/reviews/write-review.server";
import { handleReport, listReports, removeReported } from "~/features/moderation/index.server";
import { addComment } from "~/features/posts/add-comment.server";
import { postCard } from "~/features/posts/cards.server";
import { createPost } from "~/features/posts/create-post.server";
import { deletePost } from "~/features/posts/delete-post.server";
import { fileReport } from "~/features/reports.server";
import { blockMember } from "~/features/visibility/index.server";
import { AFTER, openBookings } from "../../support/bookings";
import { say } from "../../support/messages";
import { connect, fillProfile } from "../../support/network";
import { openProduct, type Product } from "../../support/product";

const listed = ({ db }: Product, query = "") => listReports(db, new URLSearchParams(query));

/** The author's profile, post, comment and message, all of which only the friend may see. */
async function scene() {
  const product = await openProduct({ RATE_LIMIT_SCALE: "2" });
  const { services } = product;
  const [author, friend, outsider] = [
    await product.member("Asha Rao", { username: "asha" }),
    await product.member("Bina Das"),
    await product.member("Chand Khan"),
  ];
  await connect(services, author, friend);
  await fillProfile(services, author, { bio: "A rude bio" });
  await product.act(author, createPost, {
    body: "A rude post",
    audience: "connections",
    submissionKey: "post",
  });
  await product.act(author, addComment, {
    postId: 1,
    body: "A rude comment",
    submissionKey: "comment",
  });
  await say(product, author, friend, "A rude message");
  return { product, author, friend, outsider };
}

test.each([
  ["post", "A rude post"],
  ["comment", "A rude comment"],
  ["message", "A rude message"],
] as const)(
  "a %s is reported with a copy, but only by someone else who can see it",
  async (kind, copy) => {
    const { product, author, friend, outsider } = await scene();
    const report = { kind, subjectId: 1, reason: "harassment" } as const;

    expect(await product.attempt(outsider, fileReport, report)).toMatchObject({
      refused: "not-found",
    });
    expect(await product.attempt(author, fileReport, report)).toMatchObject({
      refused: "forbidden",
    });
    await product.act(friend, fileReport, report);
    await product.act(author, deletePost, { postId: 1 });

    expect((await listed(product)).items).toMatchObject([
      { kind, copy, authorName: "Asha Rao", reporterName: "Bina Das" },
    ]);
  },
);

test("a mentor reports a review of their session, with a copy", async () => {
  const product = await openBookings();
  const bookingId = await product.book();
  await product.passTo(AFTER);
  await product.act(product.seeker, writeReview, {
    bookingId,
    rating: 1,
    comment: "A rude review",
  });

  await product.act(product.mentor, fileReport, { kind: "review", subjectId: 1, reason: "hate" });

  expect((await listed(product)).items).toMatchObject([{ kind: "review", copy: "A rude review" }]);
});

test("a profile cannot be reported by a member from whom it is hidden", async () => {
  const { product, author, outsider } = await scene();
  await product.act(author, blockMember, { memberId: outsider.id });

  const report = { kind: "profile", subjectId: author.id, reason: "spam" } as const;
  expect(await product.attempt(outsider, fileReport, report)).toMatchObject({
    refused: "not-found",
  });
});

test("the same report submitted twice is one, which keeps its first copy and its note", async () => {
  const { product, author, friend } = await scene();
  const report = { kind: "profile", subjectId: author.id } as const;

  await product.act(friend, fileReport, { ...report, reason: "other", note: "See the bio" });
  await fillProfile(product.services, author, { bio: "A kind bio" });
  await product.act(friend, fileReport, { ...report, reason: "hate" });

  expect((await listed(product)).items).toMatchObject([
    { reason: "hate", note: "See the bio", copy: "Asha Rao\n@asha\nA rude bio" },
  ]);
});

test("only an admin marks a report handled, and the reporter is told once and may report again", async () => {
  const { product, author, friend } = await scene();
  const admin = await product.member("Site Admin", { role: "admin" });
  const report = { kind: "profile", subjectId: author.id, reason: "spam" } as const;
  await product.act(friend, fileReport, report);

  expect(await product.attempt(friend, handleReport, { reportId: 1 })).toMatchObject({
    refused: "forbidden",
  });
  product.events.length = 0;
  await product.act(admin, handleReport, { reportId: 1 });
  await product.act(admin, handleReport, { reportId: 1 });

  expect(product.events).toMatchObject([{ memberId: friend.id, event: "new_notification" }]);
  expect(await listed(product, "show=handled")).toMatchObject({
    openCount: 0,
    items: [{ handlerName: "Site Admin" }],
  });
  await product.act(friend, fileReport, report);
  expect((await listed(product)).openCount).toBe(1);
});

test.each([
  ["post", undefined],
  ["comment", 0],
] as const)(
  "an admin removes a reported %s, which closes all its reports",
  async (kind, comments) => {
    const { product, author, friend, outsider } = await scene();
    const admin = await product.member("Site Admin", { role: "admin" });
    await connect(product.services, author, outsider);
    for (const reporter of [friend, outsider]) {
      await product.act(reporter, fileReport, { kind, subjectId: 1, reason: "hate" });
    }
    await product.act(friend, fileReport, { kind: "message", subjectId: 1, reason: "hate" });
    const remove = (viewer = admin, reportId = 1) =>
      product.attempt(viewer, removeReported, { reportId });

    expect(await remove(friend)).toMatchObject({ refused: "forbidden" });
    expect(await remove(admin, 3)).toMatchObject({ refused: "not-found" });
    product.events.length = 0;
    expect(await remove()).toEqual({ kind });
    expect(await remove()).toMatchObject({ refused: "not-found" });

    expect((await postCard(product.db, author.id, 1))?.comments).toBe(comments);
    expect((await listed(product)).items).toMatchObject([{ kind: "message" }]);
    expect(product.events).toMatchObject([
      { memberId: author.id, payload: { type: "urgent", actor: null, content: `A rude ${kind}` } },
      { memberId: friend.id },
      { memberId: outsider.id },
    ]);
  },
);

test("open reports page oldest first", async () => {
  const { product, friend } = await scene();
  for (let index = 0; index < 21; index++) {
    const { id } = await product.member("Spam Account");
    await product.act(friend, fileReport, { kind: "profile", subjectId: id, reason: "spam" });
  }

  const first = await listed(product);
  expect([first.items[0].id, first.items.length]).toEqual([1, 20]);
  expect(await listed(product, first.nextHref?.split("?")[1])).toMatchObject({
    items: [{ id: 21 }],
    nextHref: null,
  });
});
