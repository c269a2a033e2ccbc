import { prepared, type Placeholders } from "~db/prepared";
import type { Transaction } from "~/platform/transaction.server";

interface Change {
  postId: number;
  likes: number;
  comments: number;
  reshares: number;
}

const addToCounters = prepared((db, $: Placeholders<Change>) =>
  db
    .updateTable("posts")
    .set((row) => ({
      like_count: row("like_count", "+", $.likes),
      comment_count: row("comment_count", "+", $.comments),
      reshare_count: row("reshare_count", "+", $.reshares),
    }))
    .where("id", "=", $.postId),
);

export async function count(
  { db }: Transaction,
  postId: number,
  counter: "likes" | "comments" | "reshares",
  change: number,
): Promise<void> {
  await addToCounters(db, { postId, likes: 0, comments: 0, reshares: 0, [counter]: change });
}
