import { writeFile } from "node:fs/promises";
import { SECOND } from "~/common/time";
import type { Config } from "../config.server";
import { dataPath } from "../data-folder.server";
import { defineJob, enqueue } from "../jobs/job.server";
import { randomToken } from "../tokens.server";
import type { Transaction } from "../transaction.server";
import { renderMail, type Mail } from "./mail.server";

export interface Mailer {
  /** Sends at once, so call it only from a job. Everything else uses `queueMail`. */
  send(mail: Mail): Promise<void>;
}

export const deliverMail = defineJob<Mail>({
  name: "deliver-mail",
  run: (services, mail) => services.mailer.send(mail),
});

export function queueMail(tx: Transaction, mail: Mail): Promise<void> {
  return enqueue(tx, deliverMail, mail);
}

/** Without SMTP, mail is only written to files, and no page may say that it was sent. */
export function sendsMail(config: Config): boolean {
  return config.SMTP_URL !== undefined;
}

export function senderAddress(config: Config): string {
  return config.MAIL_FROM ?? `no-reply@${new URL(config.APP_URL).hostname}`;
}

export function createMailer(config: Config): Mailer {
  return {
    async send(mail) {
      const { createTransport } = await import("nodemailer");
      const message = {
        from: { name: config.SITE_NAME, address: senderAddress(config) },
        to: { name: "", address: mail.to },
        subject: mail.subject,
        headers: mail.headers,
        icalEvent: mail.calendar && { ...mail.calendar, filename: "invite.ics" },
        ...renderMail(mail, config),
      };

      if (config.SMTP_URL) {
        const timeouts = { connectionTimeout: 15 * SECOND, socketTimeout: 30 * SECOND };
        await createTransport({ url: config.SMTP_URL, ...timeouts }).sendMail(message);
        return;
      }

      const composer = createTransport({ streamTransport: true, buffer: true, newline: "windows" });
      const composed = await composer.sendMail(message);
      const name = `${new Date().toISOString().replaceAll(":", "-")}-${randomToken(3)}.eml`;
      await writeFile(dataPath(config, "mail", name), composed.message as Buffer, { mode: 0o600 });
    },
  };
}
