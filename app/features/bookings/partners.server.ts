import { sql, type Expression, type RawBuilder, type SqlBool } from "kysely";
import type { Db } from "~db/database";
import { prepared, type Placeholders } from "~db/prepared";

type Id = number | Expression<number>;

/** True for the bookings of two members with each other, whichever is the mentor. */
export function between(one: Id, other: Id): RawBuilder<SqlBool> {
  return sql`(mentor_id = ${one} and seeker_id = ${other} or mentor_id = ${other} and seeker_id = ${one})`;
}

const sharedBooking = prepared((db, $: Placeholders<{ one: number; other: number }>) =>
  db
    .selectFrom("bookings")
    .select("id")
    .where(between($.one, $.other))
    .where("state", "in", ["requested", "confirmed", "completed", "no-show"])
    .limit(1),
);

/** A hold does not count: it costs nothing and needs no consent, so it must not open an inbox. */
export async function areBookingPartners(db: Db, one: number, other: number): Promise<boolean> {
  return (await sharedBooking(db, { one, other })).length > 0;
}
