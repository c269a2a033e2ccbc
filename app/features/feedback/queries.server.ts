import type { Db } from "~db/database";
import { prepared, type Placeholders } from "~db/prepared";
import { cursorPage, readCursor, type CursorPage } from "~/common/cursors";
import type { Feedback, FeedbackState, ReceivedFeedback } from "./feedback";

const PAGE_SIZE = 20;

const COLUMNS = [
  "feedback.id",
  "kind",
  "message",
  "feedback.created_at as createdAt",
  "state",
  "reply",
  "replied_at as repliedAt",
] as const;

const sentBy = prepared((db, $: Placeholders<{ memberId: number; before: number }>) =>
  db
    .selectFrom("feedback")
    .select(COLUMNS)
    .where("member_id", "=", $.memberId)
    .where("id", "<", $.before)
    .orderBy("id", "desc")
    .limit(PAGE_SIZE + 1),
);

export async function ownFeedback(
  db: Db,
  memberId: number,
  url: URL,
): Promise<CursorPage<Feedback>> {
  const rows = await sentBy(db, { memberId, before: readCursor(url)[0] });
  return cursorPage(url, rows, PAGE_SIZE, ({ id }) => [id]);
}

const received = (db: Db) =>
  db
    .selectFrom("feedback")
    .innerJoin("members", "members.id", "feedback.member_id")
    .select(COLUMNS)
    .select(["member_id as memberId", "full_name as name", "avatar_id as avatarId"]);

export async function receivedFeedback(
  db: Db,
  state: FeedbackState,
  url: URL,
): Promise<CursorPage<ReceivedFeedback>> {
  const rows = await received(db)
    .where("state", "=", state)
    .where("feedback.id", "<", readCursor(url)[0])
    .orderBy("feedback.id", "desc")
    .limit(PAGE_SIZE + 1)
    .execute();
  return cursorPage(url, rows, PAGE_SIZE, ({ id }) => [id]);
}

export function findFeedback(db: Db, id: number): Promise<ReceivedFeedback | undefined> {
  return received(db).where("feedback.id", "=", id).executeTakeFirst();
}

export async function countWaitingFeedback(db: Db): Promise<number> {
  const { count } = await db
    .selectFrom("feedback")
    .select((row) => row.fn.countAll<number>().as("count"))
    .where("state", "=", "waiting")
    .executeTakeFirstOrThrow();
  return count;
}
