import { expect, onTestFinished, test } from "vitest";
import { DAY, HOUR, MINUTE } from "~/common/time";
import { unsubscribeFromDigest } from "~/features/notifications/digest/unsubscribe.server";
import { markNotificationRead } from "~/features/notifications/mark-read.server";
import { chosenTopics, savePreferences } from "~/features/notifications/preferences.server";
import { muteMember } from "~/features/visibility/index.server";
import { startSmtpServer } from "../../support/mail";
import { openProduct } from "../../support/product";
import { booking, comment, from, like, notificationsOf } from "./scene";

async function scene() {
  const smtp = await startSmtpServer();
  onTestFinished(smtp.close);
  const product = await openProduct({ SMTP_URL: smtp.url, APP_URL: "https://sabo.example" });
  const [asha, ravi] = [await product.member("Asha Rao"), await product.member("Ravi Iyer")];

  /** Lets time pass, and returns the mail that arrived meanwhile. */
  async function after(milliseconds: number) {
    product.clock.now += milliseconds;
    await product.runJobs();
    return smtp.received.splice(0);
  }
  return { smtp, product, asha, ravi, after, ...notificationsOf(product) };
}

test("what is still unread after 30 minutes arrives as one mail, once", async () => {
  const { asha, ravi, tell, after } = await scene();
  const message = { ...from("direct_message", asha, ravi), content: "A secret" };
  await tell(
    comment(asha, ravi, 1, "<b>Wow</b>"),
    from("friend_request", asha, ravi),
    message,
    message,
  );

  expect(await after(20 * MINUTE)).toEqual([]);
  const [mail, ...more] = await after(10 * MINUTE);

  expect(more).toEqual([]);
  expect(mail).toMatchObject({
    to: [{ address: asha.email }],
    subject: "3 things you missed on Sabo",
  });
  expect(mail?.text).toContain("Ravi Iyer commented on your post\n“<b>Wow</b>”");
  expect(mail?.text).toContain("Ravi Iyer sent you a connection request");
  expect(mail?.text).toContain("Ravi Iyer sent you a message");
  expect(mail?.text).not.toContain("A secret");
  expect(mail?.html).toContain("&lt;b&gt;Wow");
  expect(await after(2 * DAY)).toEqual([]);
});

test("what was read, withdrawn or already mailed by bookings is left out, and so are likes", async () => {
  const { product, asha, ravi, tell, withdraw, after } = await scene();
  await tell(
    comment(asha, ravi, 1),
    from("direct_message", asha, ravi),
    booking("user_booked", asha, ravi),
    like(asha, ravi),
  );
  await product.act(asha, markNotificationRead, { notification_id: 1 });
  await withdraw(from("direct_message", asha, ravi));

  expect(await after(HOUR)).toEqual([]);
});

test("a mute or a switch that came during the wait is respected", async () => {
  const { product, asha, ravi, tell, switchOff, after } = await scene();
  const meera = await product.member("Meera Nair");
  await tell(
    from("friend_request", asha, ravi),
    comment(asha, meera, 1),
    from("friend_request", asha, meera),
  );
  await product.act(asha, muteMember, { memberId: ravi.id });
  await switchOff(asha, "email", "comments");

  const [mail] = await after(HOUR);
  expect(mail?.subject).toBe("Meera Nair sent you a connection request");
  expect(mail?.text).toContain("https://sabo.example/dashboard/connect?tab=requests");
});

test("a topic can come by mail alone", async () => {
  const { asha, ravi, tell, switchOff, messages, after } = await scene();
  await switchOff(asha, "in_app", "comments");
  await tell(comment(asha, ravi, 1));

  expect(await messages(asha)).toEqual([]);
  expect(await after(HOUR)).toHaveLength(1);
});

test("mail keeps to the member's pace, which is daily until they choose", async () => {
  const { product, asha, ravi, tell, after } = await scene();
  await tell(comment(asha, ravi, 1));
  expect(await after(HOUR)).toHaveLength(1);

  await tell(comment(asha, ravi, 2));
  expect(await after(23 * HOUR)).toHaveLength(0);
  expect(await after(HOUR)).toHaveLength(1);

  await product.act(asha, savePreferences, {
    ...(await chosenTopics(product.db, asha.id)),
    pace: "hourly",
  });
  await tell(comment(asha, ravi, 3));
  expect(await after(HOUR)).toHaveLength(1);
});

test("a long absence lists ten things and counts the rest", async () => {
  const { asha, tell, after } = await scene();
  for (let index = 0; index < 13; index++)
    await tell({ type: "status_update", to: asha.id, message: "A video is ready" });

  const [mail] = await after(HOUR);
  expect(mail?.text?.match(/A video is ready/g)).toHaveLength(10);
  expect(mail?.text).toContain("And 3 more.");
});

test("unverified and suspended members get no mail", async () => {
  const { product, asha, ravi, tell, suspend, after } = await scene();
  const unverified = await product.member("Meera Nair", { verified: false });
  await tell(comment(unverified, ravi, 1), comment(asha, ravi, 2));
  await suspend(asha);

  expect(await after(HOUR)).toEqual([]);
});

test("a mail server that is down delays the mail and does not lose it", async () => {
  const { smtp, asha, ravi, tell, after } = await scene();
  await tell(comment(asha, ravi, 1));
  smtp.refusing = true;
  expect(await after(HOUR)).toEqual([]);

  smtp.refusing = false;
  expect(await after(HOUR)).toHaveLength(1);
});

test("the mail's one-click link stops further mail", async () => {
  const { product, asha, ravi, tell, after } = await scene();
  await tell(comment(asha, ravi, 1));
  const [mail] = await after(HOUR);
  const header = (name: string) => mail?.headers.find(({ key }) => key === name)?.value ?? "";
  const link = new URL(header("list-unsubscribe").slice(1, -1));

  expect(header("list-unsubscribe-post")).toBe("List-Unsubscribe=One-Click");
  expect(link.origin + link.pathname).toBe("https://sabo.example/unsubscribe");
  expect(mail?.text).toContain(`Unsubscribe: ${link.href}`);

  await product.act(null, unsubscribeFromDigest, { token: link.searchParams.get("token") ?? "" });
  await tell(comment(asha, ravi, 2));
  expect(await after(2 * DAY)).toEqual([]);
});

test("a site without SMTP writes the digest to a file, though no address is confirmed", async () => {
  const product = await openProduct();
  const asha = await product.member("Asha Rao", { verified: false });
  await notificationsOf(product).tell(comment(asha, await product.member("Ravi Iyer"), 1));
  product.clock.now += HOUR;

  expect(await product.mail()).toMatchObject([
    { to: [{ address: asha.email }], subject: "Ravi Iyer commented on your post" },
  ]);
});
