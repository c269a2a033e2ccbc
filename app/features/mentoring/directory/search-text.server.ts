import { prepared, type Placeholders } from "~db/prepared";
import { CATEGORY_ALIASES } from "~/features/profiles/schema";
import type { Transaction } from "~/platform/transaction.server";

const wordsOf = prepared((db, $: Placeholders<{ memberId: number }>) =>
  db
    .selectFrom("mentors")
    .innerJoin("members", "members.id", "mentors.member_id")
    .innerJoin("profiles", "profiles.member_id", "mentors.member_id")
    .leftJoin("mentor_abouts", "mentor_abouts.member_id", "mentors.member_id")
    .leftJoin("member_categories", "member_categories.member_id", "mentors.member_id")
    .select(["full_name", "username", "bio", "city", "languages", "about", "highlights"])
    .select("member_categories.name as category")
    .where("mentors.member_id", "=", $.memberId),
);

/** Kept on the mentor's own row, so that a search reads one table. */
export async function refreshSearchText(
  { db }: Transaction,
  { memberId }: { memberId: number },
): Promise<void> {
  const texts = new Set((await wordsOf(db, { memberId })).flatMap(Object.values));
  if (texts.size === 0) return;

  for (const [alias, name] of Object.entries(CATEGORY_ALIASES))
    if (texts.has(name)) texts.add(alias);
  await db
    .updateTable("mentors")
    .set({ search_text: [...texts].join(" ").toLowerCase() })
    .where("member_id", "=", memberId)
    .execute();
}
