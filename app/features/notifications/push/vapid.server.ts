import type { Config } from "~/platform/config.server";
import { siteSecret } from "~/platform/data-folder.server";
import { senderAddress } from "~/platform/mail/mailer.server";

export interface Vapid {
  subject: string;
  publicKey: string;
  privateKey: string;
}

const vapidOf = new WeakMap<Config, Vapid>();

/** How the site identifies itself to push services. Changing the keys ends every subscription. */
export async function siteVapid(config: Config): Promise<Vapid> {
  const known = vapidOf.get(config);
  if (known) return known;

  const { generateVAPIDKeys } = await import("web-push");
  const keys = siteSecret(config, "web-push", () => JSON.stringify(generateVAPIDKeys()));
  const vapid: Vapid = {
    subject: `mailto:${config.CONTACT_EMAIL ?? senderAddress(config)}`,
    ...JSON.parse(keys),
  };
  vapidOf.set(config, vapid);
  return vapid;
}
