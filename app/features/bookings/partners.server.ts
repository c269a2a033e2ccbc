import type { Db } from "~db/database";
import { prepared, type Placeholders } from "~db/prepared";

const sharedBooking = prepared((db, $: Placeholders<{ one: number; other: number }>) =>
  db
    .selectFrom("bookings")
    .select("id")
    .where(({ or, and }) =>
      or([
        and({ mentor_id: $.one, seeker_id: $.other }),
        and({ mentor_id: $.other, seeker_id: $.one }),
      ]),
    )
    .where("state", "in", ["requested", "confirmed", "completed", "no-show"])
    .limit(1),
);

/** A hold does not count: it costs nothing and needs no consent, so it must not open an inbox. */
export async function areBookingPartners(db: Db, one: number, other: number): Promise<boolean> {
  return (await sharedBooking(db, { one, other })).length > 0;
}
