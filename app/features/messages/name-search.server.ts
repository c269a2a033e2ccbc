import { sql, type Expression, type RawBuilder, type SqlBool } from "kysely";

/** The pattern for `nameMatches`. What was typed stays text, and an @ before it is dropped. */
export function namePattern(typed: string): string {
  return typed.replace(/^@/, "").replace(/[\\%_]/g, "\\$&");
}

/** For a query that has the table `members`. */
export function nameMatches(pattern: Expression<string>): RawBuilder<SqlBool> {
  // The database lowers both sides, because it may leave alone letters that JavaScript would change.
  // A bare parameter after `like` would have the statement planned afresh on every run.
  const anywhere = sql`('%' || lower(${pattern}) || '%') escape '\\'`;
  return sql`(lower(full_name) like ${anywhere} or username like ${anywhere})`;
}
