import type { Db } from "~db/database";
import type { Tables } from "~db/tables";
import { DAY, HOUR } from "~/common/time";
import { hashToken, randomToken } from "~/platform/tokens.server";
import type { Transaction } from "~/platform/transaction.server";

type Link = Tables["account_links"];
export type LinkPurpose = Link["purpose"];

const KINDS: Record<LinkPurpose, { path: string; lifetime: number }> = {
  "reset-password": { path: "/auth/reset-password", lifetime: HOUR },
  "confirm-email": { path: "/auth/verify-email", lifetime: 2 * DAY },
  "claim-admin": { path: "/auth/setup", lifetime: 7 * DAY },
};

/** Makes a single-use link and returns its path. Only a hash of its token is kept. */
export async function issueLink(
  tx: Transaction,
  purpose: LinkPurpose,
  to?: { memberId: number; email: string },
): Promise<string> {
  const { path, lifetime } = KINDS[purpose];
  const token = randomToken();
  await tx.db
    .insertInto("account_links")
    .values({
      token_hash: hashToken(token),
      purpose,
      member_id: to?.memberId,
      email: to?.email,
      expires_at: tx.now + lifetime,
    })
    .execute();
  return `${path}?token=${token}`;
}

export function findLink(
  { db, now }: { db: Db; now: number },
  purpose: LinkPurpose,
  token: string,
): Promise<Link | undefined> {
  return db
    .selectFrom("account_links")
    .selectAll()
    .where("token_hash", "=", hashToken(token))
    .where("purpose", "=", purpose)
    .where("expires_at", ">", now)
    .executeTakeFirst();
}

export async function hasLink(
  tx: Transaction,
  purpose: LinkPurpose,
  to: { memberId: number; email: string },
): Promise<boolean> {
  const link = await tx.db
    .selectFrom("account_links")
    .select("purpose")
    .where("member_id", "=", to.memberId)
    .where("purpose", "=", purpose)
    .where("email", "=", to.email)
    .executeTakeFirst();
  return link !== undefined;
}

/** Uses a link up, along with any others of its kind for the same member. */
export async function redeemLink(
  tx: Transaction,
  purpose: LinkPurpose,
  token: string,
): Promise<Link | undefined> {
  const link = await findLink(tx, purpose, token);
  if (link) await revokeLinks(tx, link.member_id, purpose);
  return link;
}

export async function revokeLinks(
  tx: Transaction,
  memberId: number | null,
  purpose?: LinkPurpose,
): Promise<void> {
  const links = tx.db
    .deleteFrom("account_links")
    .where("member_id", memberId === null ? "is" : "=", memberId);
  await (purpose ? links.where("purpose", "=", purpose) : links).execute();
}
