import type { Db } from "~db/database";
import type { Transaction } from "~/platform/transaction.server";
import { finishProfileChange } from "./profile-row.server";
import { PLATFORM_NAMES, type Platform, type SocialLink } from "./social-link";

/** A follower count belongs to one account, so it is dropped when the link changes. */
export async function setSocialLink(
  tx: Transaction,
  memberId: number,
  platform: Platform,
  link: SocialLink,
): Promise<void> {
  await tx.db
    .insertInto("social_links")
    .values({ member_id: memberId, platform, ...link })
    .onConflict((conflict) =>
      conflict
        .columns(["member_id", "platform"])
        .doUpdateSet({ ...link, followers: null, followers_source: null })
        .where("social_links.url", "<>", link.url),
    )
    .execute();
  await finishProfileChange(tx, memberId);
}

export type SocialAccounts = Partial<Record<Platform, { link?: SocialLink; followers?: number }>>;

/** A count stays imported or verified only for as long as it and its link are left as they were. */
export async function replaceSocialLinks(
  { db }: Transaction,
  memberId: number,
  accounts: SocialAccounts,
): Promise<void> {
  const before = await db
    .deleteFrom("social_links")
    .where("member_id", "=", memberId)
    .returningAll()
    .execute();

  for (const platform of PLATFORM_NAMES) {
    const { link, followers } = accounts[platform] ?? {};
    if (!link) continue;

    const unchanged = before.find((old) => old.url === link.url && old.followers === followers);
    const source = unchanged?.followers_source ?? "self-reported";
    await db
      .insertInto("social_links")
      .values({
        member_id: memberId,
        platform,
        ...link,
        followers,
        followers_source: followers === undefined ? null : source,
      })
      .execute();
  }
}

export async function socialLinkOf(
  db: Db,
  memberId: number,
  platform: Platform,
): Promise<string | undefined> {
  const link = await db
    .selectFrom("social_links")
    .select("url")
    .where("member_id", "=", memberId)
    .where("platform", "=", platform)
    .executeTakeFirst();
  return link?.url;
}
