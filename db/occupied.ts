import { sql, type Expression, type RawBuilder, type SqlBool } from "kysely";

/** No session is longer. It turns "overlaps this span" into a range on `starts_at`, which is indexed. */
export const LONGEST_SESSION = 60 * 60 * 1000;

/** True for rows of `bookings` that take their slot. A lapse frees it even before any job has run. */
export function occupiesSlot(now: number | Expression<number>): RawBuilder<SqlBool> {
  return sql`(bookings.state in ('confirmed', 'completed', 'no-show') or bookings.lapses_at > ${now})`;
}
