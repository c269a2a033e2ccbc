import { prepared, type Placeholders } from "~db/prepared";
import { notify, withdrawNotification } from "~/features/notifications/index.server";
import { memberBlocked } from "~/features/visibility/index.server";
import { defineOperation, signedIn, type Operation } from "~/platform/operation.server";
import { refuse, type Refusal } from "~/platform/refusal.server";
import type { Transaction } from "~/platform/transaction.server";
import { findVisiblePost, POST_GONE, type VisiblePost } from "./access.server";
import { count } from "./counters.server";
import { putOnTimeline } from "./publication.server";
import { markSchema } from "./schema";

interface Mark {
  postId: number;
  memberId: number;
  now: number;
}

function marksIn(table: "post_likes" | "post_saves") {
  const add = prepared((db, $: Placeholders<Mark>) =>
    db
      .insertInto(table)
      .values({ post_id: $.postId, member_id: $.memberId, created_at: $.now })
      .onConflict((conflict) => conflict.doNothing())
      .returning("post_id"),
  );
  const remove = prepared((db, $: Placeholders<Mark>) =>
    db
      .deleteFrom(table)
      .where("post_id", "=", $.postId)
      .where("member_id", "=", $.memberId)
      .returning("post_id"),
  );

  /** True if anything changed. */
  return async (tx: Transaction, mark: Mark, on: boolean): Promise<boolean> =>
    (await (on ? add : remove)(tx.db, mark)).length > 0;
}

const changeLike = marksIn("post_likes");
const changeSave = marksIn("post_saves");

function defineMark(
  change: (tx: Transaction, post: VisiblePost, mark: Mark, on: boolean) => Promise<Refusal | void>,
): Operation<typeof markSchema, void> {
  return defineOperation({
    input: markSchema,
    access: signedIn,
    run: ({ services, viewer }, { postId, on }) =>
      services.transact(async (tx) => {
        const post = await findVisiblePost(tx.db, viewer.id, postId);
        return post
          ? change(tx, post, { postId, memberId: viewer.id, now: tx.now }, on)
          : POST_GONE;
      }),
  });
}

export const setLike = defineMark(async (tx, post, mark, on) => {
  if (await changeLike(tx, mark, on)) await countAndTell(tx, post, mark, "like", on);
});

/** Private: the author is not told, and nothing is counted. */
export const setSave = defineMark(async (tx, _post, mark, on) => {
  await changeSave(tx, mark, on);
});

export const setReshare = defineMark(async (tx, post, mark, on) => {
  if (post.authorId === mark.memberId)
    return refuse("invalid", "You cannot reshare your own post.");
  if (on && post.audience === "connections") {
    return refuse(
      "forbidden",
      "This post is for its author's connections, so it cannot be reshared.",
    );
  }

  const changed = on
    ? await putOnTimeline(tx, post.id, mark.memberId)
    : await undoReshare(tx, mark);
  return changed ? countAndTell(tx, post, mark, "share", on) : undefined;
});

/** Neither could undo a reshare afterwards, and it would go on carrying the other's post. */
export const endResharesBetween = memberBlocked.react(async (tx, { blockerId, blockedId }) => {
  const pair = [blockerId, blockedId];
  const ended = await tx.db
    .deleteFrom("timeline")
    .where("member_id", "in", pair)
    .where("author_id", "in", pair)
    .whereRef("member_id", "<>", "author_id")
    .returning("post_id as postId")
    .execute();

  for (const { postId } of ended) await count(tx, postId, "reshares", -1);
});

async function undoReshare({ db }: Transaction, { postId, memberId }: Mark): Promise<boolean> {
  const { numDeletedRows } = await db
    .deleteFrom("timeline")
    .where("post_id", "=", postId)
    .where("member_id", "=", memberId)
    .executeTakeFirst();
  return numDeletedRows > 0;
}

async function countAndTell(
  tx: Transaction,
  { authorId: to, body: content }: VisiblePost,
  { postId, memberId: actorId }: Mark,
  subtype: "like" | "share",
  on: boolean,
): Promise<void> {
  await count(tx, postId, subtype === "like" ? "likes" : "reshares", on ? 1 : -1);

  if (on) await notify(tx, { type: "post_interaction", subtype, to, actorId, postId, content });
  else await withdrawNotification(tx, { postId, subtype, actorId });
}
