import {
  sql,
  type ColumnDefinitionBuilder,
  type CreateTableBuilder,
  type Expression,
  type Kysely,
  type RawBuilder,
} from "kysely";
import type { Db } from "./database";

type Column = (column: ColumnDefinitionBuilder) => ColumnDefinitionBuilder;

/** A 64-bit integer: ids, epoch milliseconds, paise and 0/1 flags. */
export const INTEGER = "integer";

export const required: Column = (column) => column.notNull();

/** A generated primary key that is never reused, so old links cannot reach new rows. */
export const identity: Column = (column) => column.primaryKey().autoIncrement();

export function flag(name: string, initially: 0 | 1 = 0): Column {
  return (column) =>
    column
      .notNull()
      .defaultTo(initially)
      .check(sql`${sql.ref(name)} in (0, 1)`);
}

/** A required reference whose row is deleted with its parent. */
export function belongsTo(parent: `${string}.${string}`): Column {
  return (column) => column.notNull().references(parent).onDelete("cascade");
}

export function oneOf(name: string, values: readonly string[]): Column {
  const list = sql.join(values.map((value) => sql.lit(value)));
  return (column) => column.notNull().check(sql`${sql.ref(name)} in (${list})`);
}

export function createTable(db: Kysely<unknown>, name: string): CreateTableBuilder<string> {
  return db.schema.createTable(name).modifyEnd(sql`strict`);
}

/** The right-hand side of `in` for a JSON array, so that one statement serves any list. */
export function jsonList<Item>(json: Expression<string> | string): RawBuilder<Item> {
  return sql`(select value from json_each(${json}))`;
}

/**
 * Makes other transactions that lock the same member wait for this one. SQLite has one writer, so
 * there the query only confirms that the member exists.
 */
export async function lockMember(db: Db, id: number): Promise<boolean> {
  return Boolean(
    await db.selectFrom("members").select("id").where("id", "=", id).executeTakeFirst(),
  );
}
