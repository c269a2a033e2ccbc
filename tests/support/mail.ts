import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import PostalMime, { type Email } from "postal-mime";
import { SMTPServer } from "smtp-server";

/** The mail that a site without SMTP has written, oldest first. */
export async function savedMail(dataDir: string, to?: string) {
  const folder = join(dataDir, "mail");
  const all = await Promise.all(
    readdirSync(folder)
      .sort()
      .map((name) => PostalMime.parse(readFileSync(join(folder, name)))),
  );
  return all.filter((mail) => !to || mail.to?.[0]?.address === to);
}

export const linkIn = (mail: Email) => /https?:\/\/\S+/.exec(mail.text ?? "")?.[0] ?? "";

/** A real SMTP server on loopback. Set `refusing` to make it answer 451. */
export async function startSmtpServer() {
  const state = { refusing: false, received: [] as (Email & { raw: string })[] };
  const server = new SMTPServer({
    authOptional: true,
    disabledCommands: ["STARTTLS"],
    disableReverseLookup: true,
    closeTimeout: 100,
    async onData(stream, _, done) {
      const raw = await buffer(stream);
      if (state.refusing)
        return done(Object.assign(new Error("Try again later"), { responseCode: 451 }));
      state.received.push({ ...(await PostalMime.parse(raw)), raw: raw.toString() });
      done();
    },
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  return Object.assign(state, {
    url: `smtp://127.0.0.1:${(server.server.address() as AddressInfo).port}`,
    to: (address: string) => state.received.filter((mail) => mail.to?.[0]?.address === address),
    close: () => new Promise<void>((resolve) => server.close(resolve)),
  });
}
