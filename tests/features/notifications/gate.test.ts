import { describe, expect, test } from "vitest";
import { DAY } from "~/common/time";
import { notify } from "~/features/notifications/index.server";
import { blockMember, muteMember } from "~/features/visibility/index.server";
import { refuse } from "~/platform/refusal.server";
import { openProduct } from "../../support/product";
import { booking, comment, from, like, notificationsOf } from "./scene";

async function scene() {
  const product = await openProduct();
  const [asha, ravi] = [await product.member("Asha Rao"), await product.member("Ravi Iyer")];
  return { product, asha, ravi, ...notificationsOf(product) };
}

describe("the gate", () => {
  test("stores a notification and sends it to the member's tabs with the unread count", async () => {
    const { product, asha, ravi, tell, list } = await scene();
    await tell(comment(asha, ravi, 7));

    const expected = {
      id: expect.any(Number),
      type: "post_interaction",
      subtype: "comment",
      title: "New comment",
      message: "Ravi Iyer commented on your post",
      content: "Lovely light",
      is_read: false,
      created_at: "2027-02-25T06:30:00.000Z",
      post_id: 1,
      targetUrl: "/dashboard/posts/1#comment-7",
      actor: { id: ravi.id, name: "Ravi Iyer", avatarId: null },
    };
    expect(await list(asha)).toEqual({
      notifications: [expected],
      unread_count: 1,
      next_cursor: null,
    });
    expect(product.events).toEqual([
      { memberId: asha.id, event: "new_notification", payload: { ...expected, unread_count: 1 } },
    ]);
  });

  test("tells nobody when the cause is rolled back", async () => {
    const { product, asha, ravi, tell, messages } = await scene();
    await product.services.transact(async (tx) => {
      await notify(tx, like(asha, ravi));
      return refuse("conflict", "No");
    });
    await tell(like(ravi, ravi), like({ id: 999 }, ravi));

    expect([await messages(asha), await messages(ravi), product.events]).toEqual([[], [], []]);
  });

  test("stops everything between blocked members, both ways, and takes back what was there", async () => {
    const { product, asha, ravi, tell, messages } = await scene();
    const meera = await product.member("Meera Nair");
    await tell(
      like(asha, meera),
      like(asha, ravi),
      from("follow", ravi, asha),
      like(meera, ravi, 2),
    );

    await product.act(asha, blockMember, { memberId: ravi.id });
    await tell(comment(asha, ravi, 1), comment(ravi, asha, 2), booking("review", asha, ravi));

    expect(await messages(asha)).toEqual(["Meera Nair liked your post"]);
    expect(await messages(ravi)).toEqual([]);
    expect(await messages(meera)).toEqual(["Ravi Iyer liked your post"]);
  });

  test("still reports a booking that a block cancelled, without the blocker's picture", async () => {
    const { product, asha, ravi, tell, list } = await scene();
    await product.act(asha, blockMember, { memberId: ravi.id });
    await tell(booking("cancelled", ravi, asha));

    expect((await list(ravi)).notifications).toMatchObject([{ subtype: "cancelled", actor: null }]);
  });

  test("lets only bookings through a mute, and only in the muter's direction", async () => {
    const { product, asha, ravi, tell, messages } = await scene();
    await product.act(asha, muteMember, { memberId: ravi.id });
    await tell(like(asha, ravi), booking("user_booked", asha, ravi), like(ravi, asha, 2));

    expect(await messages(asha)).toEqual(["Booking: user_booked"]);
    expect(await messages(ravi)).toEqual(["Asha Rao liked your post"]);
  });

  test("sends nothing from or to a suspended member", async () => {
    const { product, asha, ravi, tell, suspend } = await scene();
    await suspend(ravi);
    await tell(like(asha, ravi), like(ravi, asha, 2));

    expect(await product.db.selectFrom("notifications").select("id").execute()).toEqual([]);
  });

  test("drops a topic that is switched off, but never an urgent notice", async () => {
    const { asha, ravi, tell, messages, switchOff } = await scene();
    await switchOff(asha, "in_app", "likes");
    await switchOff(asha, "in_app", "updates");
    await tell(
      like(asha, ravi),
      from("follow", asha, ravi),
      { type: "status_update", to: asha.id, message: "Your video is ready" },
      { type: "urgent", to: asha.id, message: "Please read this" },
    );

    expect(await messages(asha)).toEqual(["Please read this", "Ravi Iyer started following you"]);
  });

  test("keeps direct messages out of the bell, at the cost of two queries", async () => {
    const { product, asha, ravi, tell, list } = await scene();
    product.queries.length = 0;
    await tell(from("direct_message", asha, ravi));

    expect(product.queries.filter((sql) => /^(select|insert|update)/.test(sql))).toHaveLength(2);
    expect(await list(asha)).toMatchObject({ notifications: [], unread_count: 0 });
  });

  test("shows a repeated happening once", async () => {
    const { asha, ravi, tell, list } = await scene();
    const ready = { type: "status_update", to: asha.id, message: "Ready", key: "video:1" } as const;
    const happenings = [
      like(asha, ravi),
      from("follow", asha, ravi),
      booking("review", asha, ravi),
      ready,
    ];
    await tell(...happenings, ...happenings);

    expect((await list(asha)).unread_count).toBe(4);
  });

  test("cuts a quotation between characters", async () => {
    const { asha, ravi, tell, list } = await scene();
    await tell(comment(asha, ravi, 1, "👩‍👩‍👧".repeat(100)));

    expect((await list(asha)).notifications[0]?.content).toMatch(/^(👩‍👩‍👧)+…$/u);
  });
});

describe("withdrawing", () => {
  test("a request removes it from that member alone, and tells their tabs", async () => {
    const { product, asha, ravi, tell, withdraw, messages } = await scene();
    const meera = await product.member("Meera Nair");
    await tell(from("friend_request", asha, ravi), from("friend_request", meera, ravi));
    await withdraw(from("friend_request", asha, ravi));

    expect(await messages(asha)).toEqual([]);
    expect(await messages(meera)).toEqual(["Ravi Iyer sent you a connection request"]);
    expect(product.events.at(-1)).toEqual({
      memberId: asha.id,
      event: "notifications_withdrawn",
      payload: { notification_ids: [1], unread_count: 0 },
    });
  });

  test("a post removes everything about it, for everybody", async () => {
    const { product, asha, ravi, tell, withdraw, list, messages } = await scene();
    await tell(
      like(asha, ravi),
      comment(asha, ravi, 1),
      comment(ravi, asha, 2),
      like(asha, ravi, 11),
    );
    await withdraw({ postId: 1 });

    expect((await list(asha)).notifications).toMatchObject([{ post_id: 11 }]);
    expect(await messages(ravi)).toEqual([]);
    expect(await product.db.selectFrom("notification_causes").select("id").execute()).toHaveLength(
      1,
    );
  });

  test("a mention from one member leaves the others who were mentioned", async () => {
    const { product, asha, ravi, tell, withdraw, messages } = await scene();
    const meera = await product.member("Meera Nair");
    const mention = {
      type: "post_interaction",
      subtype: "mention",
      actorId: ravi.id,
      postId: 1,
    } as const;
    await tell({ ...mention, to: asha.id }, { ...mention, to: meera.id });
    await withdraw({ postId: 1, subtype: "mention", commentId: 0, to: asha.id });

    expect([await messages(asha), await messages(meera)]).toEqual([
      [],
      ["Ravi Iyer mentioned you"],
    ]);
  });

  test("one step of a booking leaves its others", async () => {
    const { asha, ravi, tell, withdraw, messages } = await scene();
    await tell(booking("user_booked", asha, ravi), booking("review", asha, ravi));
    await withdraw({ bookingId: 1, subtype: "review" });

    expect(await messages(asha)).toEqual(["Booking: user_booked"]);
  });
});

test("notifications are removed after 90 days", async () => {
  const { product, asha, ravi, tell, messages } = await scene();
  await tell(like(asha, ravi));
  product.clock.now += 2 * DAY;
  await tell(from("follow", asha, ravi));
  product.clock.now += 89 * DAY;
  await product.runJobs();

  expect(await messages(asha)).toEqual(["Ravi Iyer started following you"]);
});
