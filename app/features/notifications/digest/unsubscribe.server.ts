import { createHmac, timingSafeEqual } from "node:crypto";
import { z } from "zod";
import { lockMember } from "~db/dialect";
import { withQuery } from "~/common/paths";
import type { Config } from "~/platform/config.server";
import { siteSecret } from "~/platform/data-folder.server";
import { anyone, defineOperation } from "~/platform/operation.server";
import { refuse } from "~/platform/refusal.server";
import { UNSUBSCRIBE_PATH } from "../paths";
import { setDigestPace } from "./pace.server";

export const BROKEN_LINK =
  "This unsubscribe link is not complete. Copy the whole link from the email, or log in and change your notification settings.";

/** Signed rather than stored, so that the link in an old mail keeps working. */
function tokenFor(config: Config, memberId: number): string {
  const signature = createHmac("sha256", siteSecret(config, "unsubscribe"))
    .update(String(memberId))
    .digest("base64url");
  return `${memberId}.${signature}`;
}

export function unsubscribeUrl(config: Config, memberId: number): string {
  return config.APP_URL + withQuery(UNSUBSCRIBE_PATH, { token: tokenFor(config, memberId) });
}

export function memberOfToken(config: Config, token: string): number | undefined {
  const memberId = Number.parseInt(token);
  const given = Buffer.from(token);
  const expected = Buffer.from(tokenFor(config, memberId));
  return given.length === expected.length && timingSafeEqual(given, expected)
    ? memberId
    : undefined;
}

export const unsubscribeFromDigest = defineOperation({
  input: z.object({ token: z.string() }),
  access: anyone,
  async run({ services }, { token }) {
    const memberId = memberOfToken(services.config, token);
    if (!memberId) return refuse("invalid", BROKEN_LINK);

    return services.transact(async (tx) => {
      if (await lockMember(tx.db, memberId)) await setDigestPace(tx, memberId, "never");
    });
  },
});
