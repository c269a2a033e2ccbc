import { expect, onTestFinished, test } from "vitest";
import { MINUTE } from "~/common/time";
import { queueMail } from "~/platform/mail/mailer.server";
import { startSmtpServer } from "../support/mail";
import { openProduct } from "../support/product";

const MAIL = {
  to: "asha@example.test",
  subject: "नमस्ते\r\nBcc: other@example.test",
  paragraphs: ["<b>Asha</b> & co"],
  action: { label: "Open", url: "/dashboard?a=1&b=2" },
};

test("without SMTP, mail is a file in which members' text stays text", async () => {
  const { services, mail } = await openProduct({ APP_URL: "https://sabo.example" });
  await services.transact((tx) => queueMail(tx, MAIL));

  const [saved] = await mail();
  expect(saved.bcc).toBeUndefined();
  expect(saved.subject).toMatch(/^नमस्ते\s+Bcc: other@example.test$/);
  expect(saved.html).toContain("&lt;b&gt;Asha&lt;/b&gt; &amp; co");
  expect(saved.text).toContain("Open: https://sabo.example/dashboard?a=1&b=2");
});

test("mail that the SMTP server turns away is sent once it is back", async () => {
  const smtp = await startSmtpServer();
  onTestFinished(smtp.close);
  const { services, clock, mail } = await openProduct({
    SMTP_URL: smtp.url,
    MAIL_FROM: "hello@sabo.example",
  });

  smtp.refusing = true;
  await services.transact((tx) => queueMail(tx, MAIL));
  await mail();
  expect(smtp.received).toEqual([]);

  smtp.refusing = false;
  clock.now += MINUTE;
  expect(await mail()).toEqual([]);
  expect(smtp.received).toMatchObject([
    { from: { name: "Sabo", address: "hello@sabo.example" }, to: [{ address: MAIL.to }] },
  ]);
});
