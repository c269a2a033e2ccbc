import fc from "fast-check";
import { expect, test } from "vitest";
import { MINUTE } from "~/common/time";
import { updateMember } from "~/features/accounts/index.server";
import { markAllNotificationsRead } from "~/features/notifications/mark-read.server";
import type { Viewer } from "~/platform/viewer.server";
import { openProduct } from "../../support/product";
import { booking, comment, from, like, notificationsOf } from "./scene";

async function scene() {
  const product = await openProduct({ RATE_LIMIT_SCALE: "100" });
  const author = await product.member("Asha");
  const fans = [];
  for (const name of ["Bala", "Charu", "Dev", "Esha", "Farid"])
    fans.push(await product.member(name));
  return {
    product,
    author,
    fans: fans as [Viewer, Viewer, Viewer, ...Viewer[]],
    ...notificationsOf(product),
  };
}

test("likes on one post are one notification that names the latest two", async () => {
  const { author, fans, tell, messages } = await scene();
  const wordings = [];
  for (const fan of fans) {
    await tell(like(author, fan));
    wordings.push(...(await messages(author)));
  }

  expect(wordings).toEqual([
    "Bala liked your post",
    "Charu and Bala liked your post",
    "Dev, Charu and 1 other liked your post",
    "Esha, Dev and 2 others liked your post",
    "Farid, Esha and 3 others liked your post",
  ]);
});

test("a group counts members, not comments, and uses their current names", async () => {
  const {
    product,
    author,
    fans: [bala, charu],
    tell,
    messages,
  } = await scene();
  await tell(
    comment(author, bala, 1),
    comment(author, charu, 2),
    comment(author, bala, 3),
    comment(author, bala, 4),
  );
  await product.services.transact((tx) => updateMember(tx, charu.id, { fullName: "Charulata" }));

  expect(await messages(author)).toEqual(["Bala and Charulata commented on your post"]);
});

test("deleting the latest comment brings back the quotation, link and time of the one before", async () => {
  const {
    product,
    author,
    fans: [bala, charu],
    tell,
    withdraw,
    list,
  } = await scene();
  await tell(comment(author, bala, 1, "First"));
  const before = await list(author);
  product.clock.now += MINUTE;
  await tell(comment(author, charu, 2, "Something rude"));
  await withdraw({ postId: 1, commentId: 2 });

  expect(await list(author)).toEqual(before);
});

test("any run of likes, unlikes and reads leaves the right names and the right unread count", async () => {
  const { product, author, fans, tell, withdraw, list } = await scene();
  const steps = fc.array(
    fc.record({
      deed: fc.constantFrom("like", "like", "unlike", "read"),
      fan: fc.constantFrom(...fans),
    }),
    { maxLength: 25, size: "max" },
  );

  await fc.assert(
    fc.asyncProperty(steps, async (run) => {
      await withdraw({ postId: 1 });
      let likes: { fan: Viewer; seen: boolean }[] = [];

      for (const { deed, fan } of run) {
        if (deed === "like") {
          await tell(like(author, fan));
          if (!likes.some((one) => one.fan === fan)) likes.unshift({ fan, seen: false });
        } else if (deed === "unlike") {
          await withdraw({ postId: 1, subtype: "like", actorId: fan.id });
          likes = likes.filter((one) => one.fan !== fan);
        } else {
          await product.act(author, markAllNotificationsRead, {});
          likes = likes.map((one) => ({ ...one, seen: true }));
        }

        const { notifications, unread_count } = await list(author);
        const named = notifications[0]?.message.match(/\b[A-Z]\w+/g) ?? [];
        const others = Number(notifications[0]?.message.match(/\d+/) ?? 0);
        expect(named).toEqual(likes.slice(0, 2).map((one) => one.fan.name));
        expect(named.length + others).toBe(likes.length);
        expect(unread_count).toBe(Number(likes.some((one) => !one.seen)));
      }
    }),
    { numRuns: 30 },
  );
});

test("paging neither repeats nor skips when notifications arrive between pages", async () => {
  const {
    product,
    author,
    fans: [bala, charu],
    tell,
    list,
  } = await scene();
  await tell(...[1, 2, 3, 4, 5].map((postId) => like(author, bala, postId)));

  const first = await list(author, { limit: 2 });
  product.clock.now += MINUTE;
  await tell(like(author, bala, 6), like(author, charu, 4));
  const second = await list(author, { limit: 3, before: first.next_cursor });

  const posts = [first, second].flatMap((page) => page.notifications.map((one) => one.post_id));
  expect(posts).toEqual([5, 4, 3, 2, 1]);
  expect(second.next_cursor).toBeNull();
});

test("each filter lists its own types", async () => {
  const {
    product,
    author,
    fans: [bala],
    tell,
    list,
  } = await scene();
  await tell(like(author, bala), from("follow", author, bala), booking("review", author, bala));
  await product.act(author, markAllNotificationsRead, {});
  await tell(from("friend_request", author, bala));
  const types = async (filter: string) =>
    (await list(author, { filter })).notifications.map(({ type }) => type);

  expect(await types("posts")).toEqual(["post_interaction"]);
  expect(await types("connections")).toEqual(["friend_request", "follow"]);
  expect(await types("bookings")).toEqual(["booking"]);
  expect(await types("unread")).toEqual(["friend_request"]);
  expect(await types("all")).toHaveLength(4);
});
