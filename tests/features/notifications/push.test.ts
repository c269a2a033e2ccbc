import { expect, onTestFinished, test } from "vitest";
import { DAY, MINUTE } from "~/common/time";
import { findViewer, startSession } from "~/features/accounts/index.server";
import { logOut } from "~/features/accounts/log-in.server";
import type { SignIn } from "~/features/accounts/sessions.server";
import { markAllNotificationsRead } from "~/features/notifications/mark-read.server";
import { isBrowserPushEndpoint } from "~/features/notifications/push/push-hosts.server";
import {
  subscribeToPush,
  unsubscribeFromPush,
} from "~/features/notifications/push/subscriptions.server";
import { notificationSettings } from "~/features/notifications/settings.server";
import type { Viewer } from "~/platform/viewer.server";
import { allowLoopback } from "../../support/double";
import { openProduct } from "../../support/product";
import { createPushDevice, startPushService, vapidClaims } from "../../support/push";
import { comment, from, like, notificationsOf } from "./scene";

async function scene() {
  const service = await startPushService();
  onTestFinished(service.close);
  const product = await openProduct(
    { CONTACT_EMAIL: "help@sabo.example" },
    { allowAddress: allowLoopback, origins: service.origins },
  );

  async function signIn({ id }: Viewer) {
    const { token } = (await product.services.transact((tx) => startSession(tx, id))) as SignIn;
    return (await findViewer(product.services, token)) as Viewer;
  }
  const [asha, ravi] = [
    await signIn(await product.member("Asha Rao")),
    await product.member("Ravi Iyer"),
  ];
  const phone = createPushDevice();
  await product.act(asha, subscribeToPush, phone.subscription);

  /** Lets time pass, and returns the requests that the push service got meanwhile. */
  async function sent(wait = MINUTE) {
    product.clock.now += wait;
    await product.runJobs();
    return service.received.splice(0);
  }

  return {
    ...{ service, product, asha, ravi, phone, signIn, sent },
    ...notificationsOf(product),
    shown: async () => (await sent()).map(({ body }) => phone.decrypt(body)),
    subscriptions: () => product.db.selectFrom("push_subscriptions").select("id").execute(),
  };
}

test("a push message decrypts with the browser's keys and is signed with the site's", async () => {
  const { product, asha, ravi, phone, tell, sent } = await scene();
  await tell(comment(asha, ravi, 7, "बहुत सुंदर"));
  const [request] = await sent();
  const { publicKey } = (await notificationSettings(product.services, asha)).push;

  expect(request?.path).toBe(new URL(phone.subscription.endpoint).pathname);
  expect(request?.headers).toMatchObject({ "content-encoding": "aes128gcm", ttl: "86400" });
  expect(vapidClaims(request?.headers.authorization ?? "", publicKey)).toMatchObject({
    aud: "https://fcm.googleapis.com",
    sub: "mailto:help@sabo.example",
  });
  expect(phone.decrypt(request?.body as Buffer)).toEqual({
    title: "New comment",
    body: "Ravi Iyer commented on your post\nबहुत सुंदर",
    url: "/dashboard/posts/1?notification=1#comment-7",
    tag: "notification-1",
    renotify: false,
    requireInteraction: false,
  });
  expect(await sent()).toEqual([]);
});

test("an urgent notice waits for the member, and fits in 3 KB however long", async () => {
  const { asha, phone, tell, sent } = await scene();
  await tell({ type: "urgent", to: asha.id, message: "क".repeat(5000), content: "क".repeat(5000) });
  const body = (await sent())[0]?.body as Buffer;

  expect(body.length).toBeLessThan(3000);
  expect(phone.decrypt(body)).toMatchObject({ requireInteraction: true });
});

test("a burst of direct messages is one push message", async () => {
  const { asha, ravi, tell, shown } = await scene();
  const message = from("direct_message", asha, ravi);
  await tell({ ...message, content: "Hi" });
  await tell({ ...message, content: "Free today?" });

  expect(await shown()).toMatchObject([
    { body: "Ravi Iyer sent you a message\nFree today?", url: `/dashboard/message/${ravi.id}` },
  ]);
});

test("nothing is pushed that was read, undone or switched off", async () => {
  const { product, asha, ravi, tell, withdraw, switchOff, sent } = await scene();
  await tell(comment(asha, ravi, 1));
  await product.act(asha, markAllNotificationsRead, {});
  await switchOff(asha, "push", "followers");
  await tell(like(asha, ravi), from("direct_message", asha, ravi), from("follow", asha, ravi));
  await withdraw({ postId: 1, subtype: "like", actorId: ravi.id });
  await withdraw(from("direct_message", asha, ravi));

  expect(await sent()).toEqual([]);
});

test.each([404, 410])("a %i removes the subscription", async (status) => {
  const { service, asha, ravi, tell, sent, subscriptions } = await scene();
  service.status = status;
  await tell(like(asha, ravi));

  expect(await sent()).toHaveLength(1);
  expect(await subscriptions()).toEqual([]);
});

test.each([
  [429, 1],
  [503, 1],
  [403, 0],
])("a %i keeps the subscription, with %i retry", async (status, retries) => {
  const { service, asha, ravi, tell, sent, subscriptions } = await scene();
  service.status = status;
  await tell(like(asha, ravi));
  await sent();
  service.status = 201;

  expect(await sent()).toHaveLength(retries);
  expect(await subscriptions()).toHaveLength(1);
});

test("each device gets its own message until it logs out or turns push off", async () => {
  const { product, asha, ravi, signIn, tell, sent, subscriptions } = await scene();
  const laptop = await signIn(asha);
  await product.act(laptop, subscribeToPush, createPushDevice().subscription);
  await tell(like(asha, ravi, 1));
  expect(await sent()).toHaveLength(2);

  await tell(like(asha, ravi, 2));
  await product.act(asha, logOut, {});
  expect(await sent()).toHaveLength(1);

  await product.act(laptop, unsubscribeFromPush, {});
  expect(await subscriptions()).toEqual([]);
});

test("an expired session gets nothing", async () => {
  const { product, asha, ravi, tell, sent } = await scene();
  product.clock.now += 90 * DAY;
  await tell(like(asha, ravi));

  expect(await sent()).toEqual([]);
});

test("a shared browser shows only the messages of whoever subscribed last", async () => {
  const { product, asha, ravi, phone, signIn, tell, shown } = await scene();
  await tell(like(asha, ravi));
  await product.act(await signIn(ravi), subscribeToPush, phone.subscription);
  await tell(like(asha, ravi, 2), from("follow", ravi, asha));

  expect(await shown()).toMatchObject([{ body: "Asha Rao started following you" }]);
});

test("only the browsers' own push services count as endpoints", () => {
  const allowed = [
    "https://fcm.googleapis.com/fcm/send/a",
    "https://android.googleapis.com/a",
    "https://updates.push.services.mozilla.com/wpush/v2/a",
    "https://web.push.apple.com:443/a",
    "https://wns2-pn1p.notify.windows.com/w/?token=a",
  ];
  const refused = [
    "http://fcm.googleapis.com/a",
    "https://fcm.googleapis.com:8443/a",
    "https://fcm.googleapis.com.example.test/a",
    "https://fcm.googleapis.com@example.test/a",
    "https://user@fcm.googleapis.com/a",
    "https://notpush.apple.com/a",
    "https://example.test/web.push.apple.com",
    "fcm.googleapis.com",
  ];
  expect([...allowed, ...refused].filter(isBrowserPushEndpoint)).toEqual(allowed);
});

test("another host is refused when saving, and again when sending", async () => {
  const { service, product, asha, ravi, phone, tell, sent, subscriptions } = await scene();
  const endpoint = `${Object.values(service.origins)[0]}/direct`;
  expect(
    await product.attempt(asha, subscribeToPush, { ...phone.subscription, endpoint }),
  ).toMatchObject({
    refused: "invalid",
    field: "endpoint",
  });

  await product.services.transact(({ db }) =>
    db.updateTable("push_subscriptions").set({ endpoint }).execute(),
  );
  await tell(like(asha, ravi));
  expect([await sent(), await subscriptions()]).toEqual([[], []]);
});

test("keys that cannot encrypt are refused", async () => {
  const { product, asha, phone } = await scene();
  const offCurve = Buffer.alloc(65, 4).toString("base64url");

  for (const wrong of [{ p256dh: offCurve }, { p256dh: "" }, { auth: "short" }]) {
    const outcome = await product.attempt(asha, subscribeToPush, {
      ...phone.subscription,
      ...wrong,
    });
    expect(outcome).toMatchObject({ message: expect.stringContaining("keys that cannot be used") });
  }
});
