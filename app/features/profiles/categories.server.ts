import type { Db } from "~db/database";
import { prepared, type Placeholders } from "~db/prepared";
import type { Transaction } from "~/platform/transaction.server";
import { categoryKey, distinctCategories } from "./categories";
import { finishProfileChange } from "./profile-row.server";

export async function setCategories(
  tx: Transaction,
  memberId: number,
  names: string[],
): Promise<void> {
  await tx.db.deleteFrom("member_categories").where("member_id", "=", memberId).execute();

  const rows = distinctCategories(names).map((name) => ({
    member_id: memberId,
    category: categoryKey(name),
    name,
  }));
  if (rows.length > 0) await tx.db.insertInto("member_categories").values(rows).execute();
  await finishProfileChange(tx, memberId);
}

const categoryRows = prepared((db, $: Placeholders<{ memberId: number }>) =>
  db
    .selectFrom("member_categories")
    .select("name")
    .where("member_id", "=", $.memberId)
    .orderBy("category"),
);

export async function categoriesOf(db: Db, memberId: number): Promise<string[]> {
  return (await categoryRows(db, { memberId })).map(({ name }) => name);
}
