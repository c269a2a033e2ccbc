import { expect, test } from "vitest";
import { prepared, type Placeholders } from "~db/prepared";
import { openProduct } from "../support/product";

test("a limit is never a bare parameter, which SQLite would plan again on every run", async () => {
  const { db, queries, member } = await openProduct();
  for (const name of ["Asha Rao", "Bina Das", "Chand Khan"]) await member(name);
  const firstFew = prepared((db, $: Placeholders<{ most: number }>) =>
    db.selectFrom("members").select("id").limit($.most),
  );
  queries.length = 0;

  expect(await db.selectFrom("members").select("id").limit(1).execute()).toHaveLength(1);
  expect(await firstFew(db, { most: 2 })).toHaveLength(2);
  expect(queries.map((sql) => sql.split("limit ")[1])).toEqual(["1", "? + 0"]);
});
