import type { Db } from "~db/database";
import type { BookingRole } from "~db/tables/bookings";
import { findBooking } from "./booking.server";
import { otherSide } from "./lifecycle";

export interface Dispute {
  id: number;
  topic: string;
  startsAt: number;
  endsAt: number;
  pricePaise: number;
  /** Whoever reported it, then whoever contests it. */
  sides: { id: number; name: string; role: BookingRole; statement: string }[];
}

const MOST_SHOWN = 50;

/** Oldest first. Deciding those brings up the rest. */
export async function listDisputes(db: Db): Promise<Dispute[]> {
  const rows = await db
    .selectFrom("no_show_reports")
    .select("booking_id")
    .where("status", "=", "contested")
    .orderBy("booking_id")
    .limit(MOST_SHOWN)
    .execute();
  const bookings = await Promise.all(rows.map(({ booking_id }) => findBooking(db, booking_id)));

  return bookings.flatMap((booking) => {
    if (!booking?.noShow) return [];
    const { id, topic, startsAt, endsAt, pricePaise, noShow } = booking;
    const side = (role: BookingRole, statement: string | null) => ({
      id: booking[role].id,
      name: booking[role].name,
      role,
      statement: statement ?? "",
    });

    const sides = [
      side(otherSide(noShow.absent), noShow.account),
      side(noShow.absent, noShow.objection),
    ];
    return { id, topic, startsAt, endsAt, pricePaise, sides };
  });
}
