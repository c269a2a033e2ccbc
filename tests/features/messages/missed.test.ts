import { expect, onTestFinished, test } from "vitest";
import { HOUR, MINUTE } from "~/common/time";
import { markRead } from "~/features/messages/mark-read.server";
import { unsendMessage } from "~/features/messages/unsend-message.server";
import { connectedPair, say } from "../../support/messages";
import { startSmtpServer } from "../../support/mail";
import { openProduct } from "../../support/product";

async function scene() {
  const smtp = await startSmtpServer();
  onTestFinished(smtp.close);
  const product = await openProduct({ SMTP_URL: smtp.url });
  const { asha, bilal } = await connectedPair(product);

  async function mailLater() {
    product.clock.now += 24 * HOUR;
    await product.runJobs();
    return smtp.received.splice(0).map(({ text }) => text);
  }
  await mailLater();
  product.events.length = 0;

  function sayLater(content: string) {
    product.clock.now += MINUTE;
    return say(product, asha, bilal, content);
  }
  return { product, asha, bilal, mailLater, sayLater };
}

test("unread messages come as one mail, and never ring the bell", async () => {
  const { product, mailLater, sayLater } = await scene();
  for (const content of ["One", "Two", "Three"]) await sayLater(content);

  expect(await mailLater()).toEqual([expect.stringContaining("Asha Rao sent you 3 messages")]);
  expect(product.events.map(({ event }) => event)).not.toContain("new_notification");
});

test("the mail counts a burst in full, less what was read meanwhile", async () => {
  const { product, asha, bilal, mailLater } = await scene();
  for (let index = 0; index < 5; index++) await say(product, asha, bilal);
  await product.act(bilal, markRead, { other_user_id: asha.id, position: 1 });

  expect(await mailLater()).toEqual([expect.stringContaining("Asha Rao sent you 4 messages")]);
});

test("unsending a message does not announce the others again", async () => {
  const { product, asha, mailLater, sayLater } = await scene();
  await sayLater("Meant for you");
  const { id } = await sayLater("Wrong chat");
  expect(await mailLater()).toHaveLength(1);

  await product.act(asha, unsendMessage, { message_id: id });
  expect(await mailLater()).toEqual([]);
});

test("nothing is mailed about a message that was read or unsent in time", async () => {
  const { product, asha, bilal, mailLater, sayLater } = await scene();
  await sayLater("Read in time");
  await product.act(bilal, markRead, { other_user_id: asha.id });
  expect(await mailLater()).toEqual([]);

  await product.act(asha, unsendMessage, { message_id: (await sayLater("Wrong chat")).id });
  expect(await mailLater()).toEqual([]);
});

test("a waiting notification stops quoting a message once it is unsent", async () => {
  const { product, asha, sayLater } = await scene();
  await sayLater("Meant for you");
  await product.act(asha, unsendMessage, { message_id: (await sayLater("Wrong chat")).id });

  const waiting = product.db
    .selectFrom("notifications")
    .select("content")
    .where("type", "=", "direct_message");
  expect(await waiting.execute()).toEqual([{ content: "Meant for you" }]);
});
