import { sql, type Expression, type RawBuilder, type SqlBool } from "kysely";

/** The pattern for `nameMatches`. What was typed stays text, and an @ before it is dropped. */
export function namePattern(typed: string): string {
  const text = typed.replace(/^@/, "").toLowerCase();
  return `%${text.replace(/[\\%_]/g, "\\$&")}%`;
}

/** For a query that has the table `members`. */
export function nameMatches(pattern: Expression<string>): RawBuilder<SqlBool> {
  return sql`(lower(full_name) like ${pattern} escape '\\' or username like ${pattern} escape '\\')`;
}
