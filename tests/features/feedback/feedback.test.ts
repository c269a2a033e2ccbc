import { expect, test } from "vitest";
import {
  markFeedbackRead,
  ownFeedback,
  receivedFeedback,
  replyToFeedback,
  sendFeedback,
} from "~/features/feedback/index.server";
import { attempt } from "~/platform/operation.server";
import { openProduct } from "../../support/product";

const FIRST_PAGE = new URL("http://site/dashboard/feedback");
const NOTE = { submissionKey: "one", kind: "idea", message: "Add polls" } as const;

async function scene() {
  const product = await openProduct({ LOG_LEVEL: "silent" });
  const [asha, admin] = [
    await product.member("Asha Rao"),
    await product.member("Meera Iyer", { role: "admin" }),
  ];
  return {
    ...product,
    asha,
    admin,
    sentBy: async ({ id }: { id: number }) => (await ownFeedback(product.db, id, FIRST_PAGE)).items,
    inbox: async (state: "waiting" | "handled") =>
      (await receivedFeedback(product.db, state, FIRST_PAGE)).items,
    toldTo: ({ id }: { id: number }) =>
      product.events
        .filter(({ memberId, event }) => memberId === id && event === "new_notification")
        .map(({ payload }) => payload),
  };
}

test("feedback reaches the admins, and their reply reaches its sender alone, once", async () => {
  const { asha, admin, act, member, sentBy, inbox, toldTo } = await scene();
  const { id } = await act(asha, sendFeedback, NOTE);
  expect(await inbox("waiting")).toMatchObject([{ name: "Asha Rao", message: "Add polls" }]);
  expect(toldTo(admin)).toMatchObject([{ targetUrl: "/dashboard/admin/feedback" }]);

  await act(admin, replyToFeedback, { feedbackId: id, reply: "Noted, thank you" });
  await act(admin, replyToFeedback, { feedbackId: id, reply: "Noted, thank you" });

  expect(await sentBy(asha)).toMatchObject([{ reply: "Noted, thank you" }]);
  expect(toldTo(asha)).toMatchObject([
    { content: "Noted, thank you", targetUrl: `/dashboard/feedback#feedback-${id}` },
  ]);
  expect(await inbox("waiting")).toEqual([]);
  expect(await sentBy(await member("Ravi Das"))).toEqual([]);
});

test("the same form submitted twice makes one, and different words after Back make another", async () => {
  const { asha, act, sentBy } = await scene();
  await Promise.all([act(asha, sendFeedback, NOTE), act(asha, sendFeedback, NOTE)]);
  expect(await sentBy(asha)).toHaveLength(1);

  await act(asha, sendFeedback, { ...NOTE, message: "Add stories" });
  expect(await sentBy(asha)).toHaveLength(2);
});

test("only admins reply or mark as read", async () => {
  const { asha, admin, act, attempt, inbox } = await scene();
  const { id: feedbackId } = await act(asha, sendFeedback, NOTE);

  expect(await attempt(asha, replyToFeedback, { feedbackId, reply: "Yes" })).toMatchObject({
    refused: "forbidden",
  });
  expect(await attempt(asha, markFeedbackRead, { feedbackId })).toMatchObject({
    refused: "forbidden",
  });

  await act(admin, markFeedbackRead, { feedbackId });
  expect(await inbox("handled")).toMatchObject([{ reply: null }]);
});

test("its length counts characters as they are seen", async () => {
  const { asha, attempt } = await scene();
  expect(await attempt(asha, sendFeedback, { ...NOTE, message: "कि".repeat(2000) })).toHaveProperty(
    "id",
  );
  expect(await attempt(asha, sendFeedback, { ...NOTE, message: "a".repeat(2001) })).toMatchObject({
    message: "Your feedback can have at most 2,000 characters",
  });
});

test("a fault in storing it is said, and is not an error page", async () => {
  const { services, asha } = await scene();
  const failing = { ...services, transact: () => Promise.reject(new Error("The disk is full")) };

  expect(await attempt(sendFeedback, { services: failing, viewer: asha }, NOTE)).toMatchObject({
    message: "Feedback submission failed. Please try again later.",
  });
});
