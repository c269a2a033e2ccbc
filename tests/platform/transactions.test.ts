import fc from "fast-check";
import { sql } from "kysely";
import { expect, test } from "vitest";
import { refuse } from "~/platform/refusal.server";
import { openProduct } from "../support/product";

test("of transactions that share a commit, exactly the successful ones are stored and heard of", async () => {
  const { services, db, events } = await openProduct();

  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.constantFrom("succeeds", "refuses", "throws"), { maxLength: 150, size: "max" }),
      async (fates) => {
        await services.transact((tx) => tx.db.deleteFrom("site_facts").execute());
        events.length = 0;

        const outcomes = await Promise.allSettled(
          fates.map((fate, index) =>
            services.transact(async (tx) => {
              await tx.db
                .insertInto("site_facts")
                .values({ name: `${index}`, value: fate })
                .execute();
              tx.emit(index, "error", { error: fate });
              if (fate === "throws") throw new Error("fault");
              return fate === "refuses" ? refuse("conflict", "No") : index;
            }),
          ),
        );

        const successes = fates.flatMap((fate, index) => (fate === "succeeds" ? [index] : []));
        const stored = await db.selectFrom("site_facts").select("name").execute();
        expect(stored.map(({ name }) => Number(name)).sort((a, b) => a - b)).toEqual(successes);
        expect(events.map(({ memberId }) => memberId).sort((a, b) => a - b)).toEqual(successes);
        expect(outcomes.map(({ status }) => status === "rejected")).toEqual(
          fates.map((fate) => fate === "throws"),
        );
      },
    ),
    { numRuns: 20 },
  );
});

test("readers see nothing of a transaction until it commits, and cannot write", async () => {
  const { services, db } = await openProduct();
  const facts = () => db.selectFrom("site_facts").selectAll().execute();

  await services.transact(async (tx) => {
    await tx.db.insertInto("site_facts").values({ name: "a", value: "b" }).execute();
    expect(await facts()).toEqual([]);
  });

  expect(await facts()).toHaveLength(1);
  await expect(db.deleteFrom("site_facts").execute()).rejects.toThrow("readonly");
});

test("commits are flushed, foreign keys are enforced, and every table is strict", async () => {
  const { services } = await openProduct();
  const ask = (query: string) =>
    services.transact(async (tx) => (await sql.raw(query).execute(tx.db)).rows);

  expect(
    await ask("select * from pragma_journal_mode, pragma_synchronous, pragma_foreign_keys"),
  ).toEqual([{ journal_mode: "wal", synchronous: 2, foreign_keys: 1 }]);
  expect(
    await ask(
      "select name from pragma_table_list where type = 'table' and not strict and name not like 'sqlite%'",
    ),
  ).toEqual([]);
});
