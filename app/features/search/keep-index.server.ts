import { textIndexWriter } from "~db/full-text";
import { prepared, type Placeholders } from "~db/prepared";
import { categoriesOf } from "~/features/profiles/index.server";
import { CATEGORY_ALIASES } from "~/features/profiles/schema";
import type { Transaction } from "~/platform/transaction.server";
import { hashtagSpelling, searchWords } from "./words";

const writeMemberWords = textIndexWriter("member_words");
const writePostWords = textIndexWriter("post_words");

const memberText = prepared((db, $: Placeholders<{ memberId: number }>) =>
  db
    .selectFrom("members")
    .innerJoin("profiles", "profiles.member_id", "members.id")
    .select(["full_name as name", "username", "bio", "city", "languages"])
    .where("members.id", "=", $.memberId),
);

export async function indexMember(
  { db }: Transaction,
  { memberId }: { memberId: number },
): Promise<void> {
  const [member] = await memberText(db, { memberId });
  if (!member) return;

  const categories = await categoriesOf(db, memberId);
  const aliases = Object.entries(CATEGORY_ALIASES).flatMap(([alias, category]) =>
    categories.includes(category) ? alias : [],
  );
  const details = [member.bio, member.city, member.languages, ...categories, ...aliases];

  await writeMemberWords(db, memberId, {
    heading: searchWords(`${member.name} ${member.username ?? ""}`),
    body: searchWords(details.join(" ")),
  });
}

const placeInTimeline = prepared((db, $: Placeholders<{ postId: number; authorId: number }>) =>
  db
    .selectFrom("timeline")
    .select("id")
    .where("post_id", "=", $.postId)
    .where("member_id", "=", $.authorId),
);

const countHashtag = prepared(
  (db, $: Placeholders<{ tag: string; folded: string; uses: number }>) =>
    db
      .insertInto("known_hashtags")
      .values({ tag: $.tag, folded: $.folded, uses: $.uses })
      .onConflict((conflict) =>
        conflict
          .column("tag")
          .doUpdateSet((row) => ({ uses: row("known_hashtags.uses", "+", $.uses) })),
      ),
);

export async function indexPost(
  { db }: Transaction,
  post: { postId: number; authorId: number; body: string; tags: string[] },
  { isNew }: { isNew: boolean },
): Promise<void> {
  const [place] = await placeInTimeline(db, post);
  if (!place) return;

  const words = new Set([...searchWords(post.body), ...wordsInHashtags(post.body)]);
  for (const tag of post.tags) {
    const folded = hashtagSpelling(searchWords(tag));
    words.add(folded);
    await countHashtag(db, { tag, folded, uses: Number(isNew) });
  }
  await writePostWords(db, place.id, { body: [...words] });
}

/** #StreetFood is also found by "food". */
function wordsInHashtags(text: string): string[] {
  const tags = text.match(/#[\p{L}\p{N}\p{M}]+/gu) ?? [];
  return searchWords(tags.join(" ").replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " "));
}
