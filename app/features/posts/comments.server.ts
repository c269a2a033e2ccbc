import { sql, type RawBuilder, type SqlBool } from "kysely";
import type { Db } from "~db/database";
import { jsonList } from "~db/dialect";
import { prepared, type Placeholders } from "~db/prepared";
import { cursorPage } from "~/common/cursors";
import { visibleTo } from "~/features/visibility/index.server";
import type { Answered, Comment, CommentPage, Thread } from "./card";
import type { Reading } from "./lists.server";
import { cursorOf, PAGE_SIZE } from "./paging.server";
import { threadPath } from "./paths";

const REPLIES_UNDER_A_COMMENT = 3;
const REPLIES_IN_A_THREAD = 50;

interface Range {
  viewerId: number;
  postId: number;
  before: number;
  most: number;
}

/** A comment that a block hides from the post's author, who would delete it, is hidden from all. */
function writerVisible($: Placeholders<Range>, column: string): RawBuilder<SqlBool> {
  const postAuthor = sql<number>`(select author_id from posts where id = ${$.postId})`;
  return sql`${visibleTo($.viewerId, column)} and ${visibleTo(postAuthor, column)}`;
}

function visibleComments(db: Db, $: Placeholders<Range>) {
  return db
    .selectFrom("post_comments as comment")
    .innerJoin("members", "members.id", "comment.author_id")
    .select([
      "comment.id",
      "comment.parent_id as threadId",
      "comment.author_id as authorId",
      "full_name as name",
      "username",
      "avatar_id as avatarId",
      "comment.segments",
      "comment.created_at as at",
    ])
    .where(writerVisible($, "comment.author_id"));
}

const newestComments = prepared((db, $: Placeholders<Range>) =>
  visibleComments(db, $)
    .where("post_id", "=", $.postId)
    .where("parent_id", "is", null)
    .where("comment.id", "<", $.before)
    .orderBy("comment.id", "desc")
    .limit($.most),
);

const newestReplies = prepared((db, $: Placeholders<Range & { threadIds: string }>) =>
  visibleComments(db, $)
    .where(
      sql<boolean>`comment.id in (select reply.id from post_comments as thread
        join post_comments as reply on reply.id in (
          select id from post_comments as newest
          where parent_id = thread.id and id < ${$.before} and ${writerVisible($, "newest.author_id")}
          order by id desc limit ${$.most} + 0)
        where thread.id in ${jsonList($.threadIds)})`,
    )
    .orderBy("comment.id"),
);

type Row = Awaited<ReturnType<typeof newestComments>>[number];

/**
 * A page of a post's comments or, where the address names a thread that is still there, that thread
 * and the comment being answered. The caller has checked that the post is visible.
 */
export async function conversationOn(
  db: Db,
  reading: Reading,
  postId: number,
): Promise<{ comments: CommentPage; answering?: Answered }> {
  const { url } = reading;
  const thread = url.searchParams.has("thread") && (await threadOn(db, reading, postId));
  if (!thread) return { comments: await commentsOn(db, reading, postId) };

  const replyId = cursorOf(url, "reply");
  const { id, name, username } = thread.replies.find((reply) => reply.id === replyId) ?? thread;
  return { comments: { items: [thread], nextHref: null }, answering: { id, name, username } };
}

/** Newest first, each with its latest replies. */
async function commentsOn(db: Db, reading: Reading, postId: number): Promise<CommentPage> {
  const { viewerId, url } = reading;
  const range = { viewerId, postId, before: cursorOf(url), most: PAGE_SIZE + 1 };
  const rows = await newestComments(db, range);

  const page = cursorPage(url, rows, PAGE_SIZE, ({ id }) => [id]);
  const items = await withReplies(db, page.items, {
    ...range,
    before: Number.MAX_SAFE_INTEGER,
    most: REPLIES_UNDER_A_COMMENT,
  });
  return { ...page, items };
}

/** One comment with a page of its replies, or nothing if the viewer cannot see it. */
async function threadOn(
  db: Db,
  { viewerId, url }: Reading,
  postId: number,
): Promise<Thread | undefined> {
  const threadId = cursorOf(url, "thread");
  const rows = await newestComments(db, { viewerId, postId, before: threadId + 1, most: 1 });
  if (rows[0]?.id !== threadId) return undefined;

  const range = { viewerId, postId, before: cursorOf(url), most: REPLIES_IN_A_THREAD };
  const [thread] = await withReplies(db, rows, range);
  if (thread?.earlierHref)
    thread.earlierHref = `${threadPath(postId, threadId)}&before=${thread.replies[0]?.id}`;
  return thread;
}

async function withReplies(db: Db, rows: Row[], range: Range): Promise<Thread[]> {
  if (rows.length === 0) return [];

  const threadIds = JSON.stringify(rows.map((row) => row.id));
  const allReplies = await newestReplies(db, { ...range, most: range.most + 1, threadIds });

  return rows.map((row) => {
    const replies = allReplies.filter((reply) => reply.threadId === row.id);
    return {
      ...toComment(row),
      replies: replies.slice(-range.most).map(toComment),
      earlierHref: replies.length > range.most ? threadPath(range.postId, row.id) : undefined,
    };
  });
}

function toComment({ id, authorId, name, username, avatarId, at, segments }: Row): Comment {
  return { id, authorId, name, username, avatarId, at, text: JSON.parse(segments) };
}
