import { createCipheriv, createDecipheriv, randomBytes } from "node:crypto";
import type { Config } from "~/platform/config.server";
import { siteSecret } from "~/platform/data-folder.server";

// Secret addresses and tokens are encrypted, so that a copy of the database opens no calendar.

const CIPHER = "aes-256-gcm";

const keyOf = (config: Config): Buffer => Buffer.from(siteSecret(config, "calendars"), "base64url");

export function seal(config: Config, text: string): string {
  const nonce = randomBytes(12);
  const cipher = createCipheriv(CIPHER, keyOf(config), nonce);
  const body = Buffer.concat([cipher.update(text), cipher.final()]);
  return Buffer.concat([nonce, cipher.getAuthTag(), body]).toString("base64url");
}

export function unseal(config: Config, sealed: string): string {
  const bytes = Buffer.from(sealed, "base64url");
  const decipher = createDecipheriv(CIPHER, keyOf(config), bytes.subarray(0, 12));
  decipher.setAuthTag(bytes.subarray(12, 28));
  return Buffer.concat([decipher.update(bytes.subarray(28)), decipher.final()]).toString();
}
