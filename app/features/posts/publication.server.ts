import { prepared, type Placeholders } from "~db/prepared";
import { notify, withdrawNotification } from "~/features/notifications/index.server";
import { noteActivity } from "~/features/profiles/index.server";
import type { Transaction } from "~/platform/transaction.server";
import { findVisiblePost } from "./access.server";
import { postChanged, postPublished } from "./occurrences.server";
import type { PostRow } from "./own-post.server";
import { readText } from "./read-text.server";

type Post = Pick<PostRow, "id" | "author_id" | "body">;

const markPublished = prepared((db, $: Placeholders<{ postId: number; now: number }>) =>
  db
    .updateTable("posts")
    .set({ state: "published", published_at: $.now })
    .where("id", "=", $.postId),
);

const addToTimeline = prepared(
  (db, $: Placeholders<{ postId: number; memberId: number; now: number }>) =>
    db
      .insertInto("timeline")
      .columns(["post_id", "member_id", "author_id", "audience", "published_at"])
      .expression(
        db
          .selectFrom("posts")
          .select(["id", $.memberId.as("member_id"), "author_id", "audience", $.now.as("now")])
          .where("id", "=", $.postId),
      )
      .onConflict((conflict) => conflict.doNothing())
      .returning("id"),
);

/** Puts a post before a member's followers. False if it is there already. */
export async function putOnTimeline(
  tx: Transaction,
  postId: number,
  memberId: number,
): Promise<boolean> {
  return (await addToTimeline(tx.db, { postId, memberId, now: tx.now })).length > 0;
}

export async function publish(tx: Transaction, post: Post): Promise<void> {
  const { id: postId, author_id: authorId, body } = post;
  const { tags, mentionedIds } = await readText(tx.db, authorId, body);

  await markPublished(tx.db, { postId, now: tx.now });
  await putOnTimeline(tx, postId, authorId);
  await addHashtags(tx, post, tags);
  await notifyMentioned(tx, post, mentionedIds);
  await noteActivity(tx, authorId);
  await tx.announce(postPublished, { postId, authorId, body, tags });
}

/** Brings everything that follows from a published post into line with an edit. */
export async function republish(tx: Transaction, before: PostRow, after: PostRow): Promise<void> {
  const { id: postId, author_id: authorId, body, audience } = after;
  const { tags, mentionedIds } = await readText(tx.db, authorId, body);
  const earlier = await readText(tx.db, authorId, before.body);

  await tx.db.updateTable("timeline").set({ audience }).where("post_id", "=", postId).execute();
  await tx.db.deleteFrom("post_hashtags").where("post_id", "=", postId).execute();
  await addHashtags(tx, after, tags);
  await notifyMentioned(
    tx,
    after,
    mentionedIds.filter((id) => !earlier.mentionedIds.includes(id)),
  );
  for (const to of earlier.mentionedIds) {
    if (mentionedIds.includes(to) && (await findVisiblePost(tx.db, to, postId))) continue;
    await withdrawNotification(tx, { postId, subtype: "mention", commentId: 0, to });
  }
  await tx.announce(postChanged, { postId, authorId, body, tags });
}

const addHashtag = prepared(
  (db, $: Placeholders<{ postId: number; authorId: number; tag: string }>) =>
    db
      .insertInto("post_hashtags")
      .columns(["tag", "post_id", "timeline_id", "published_at"])
      .expression(
        db
          .selectFrom("timeline")
          .select([$.tag.as("tag"), "post_id", "id", "published_at"])
          .where("post_id", "=", $.postId)
          .where("member_id", "=", $.authorId),
      ),
);

async function addHashtags({ db }: Transaction, post: Post, tags: string[]): Promise<void> {
  for (const tag of tags) await addHashtag(db, { postId: post.id, authorId: post.author_id, tag });
}

async function notifyMentioned(tx: Transaction, post: Post, memberIds: number[]): Promise<void> {
  for (const to of memberIds) {
    if (!(await findVisiblePost(tx.db, to, post.id))) continue;
    await notify(tx, {
      type: "post_interaction",
      subtype: "mention",
      to,
      actorId: post.author_id,
      postId: post.id,
      content: post.body,
    });
  }
}
