import type { Db } from "~db/database";
import type { Transaction } from "~/platform/transaction.server";
import { finishProfileChange } from "./profile-row.server";
import type { Platform, SocialLink } from "./social-link";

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
