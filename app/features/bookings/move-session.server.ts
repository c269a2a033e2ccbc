import type { Db } from "~db/database";
import { findMentor } from "~/features/mentoring/index.server";
import { defineOperation, signedIn } from "~/platform/operation.server";
import { refuse } from "~/platform/refusal.server";
import { actOnBooking } from "./act-on-booking.server";
import { updateBooking, type OwnBooking } from "./booking.server";
import { objectionToSlot, type SlotSearch } from "./conflicts.server";
import { followUp } from "./follow-up.server";
import { cancelUntilAfterMove } from "./lifecycle";
import { moveSchema } from "./schema";
import { minutesOf } from "./wording";

export const MENTOR_PAUSED =
  "The mentor has paused bookings, so there is no other time to move to just now.";

/** A pause keeps others out of a mentor's calendar. It does not stop their own moves. */
export async function searchForMove(
  db: Db,
  { booking, role }: OwnBooking,
  now: number,
): Promise<SlotSearch> {
  const mentor = await findMentor(db, booking.mentor.id);
  if (!mentor) throw new Error(`Booking ${booking.id} has a mentor with no configuration`);
  return {
    mentor: { ...mentor, paused: mentor.paused && role === "seeker" },
    seekerId: booking.seeker.id,
    minutes: minutesOf(booking),
    now,
    movingId: booking.id,
  };
}

export const moveSession = defineOperation({
  input: moveSchema,
  access: signedIn,
  limit: { name: "moves", most: 20, seconds: 3600 },
  run: (caller, { bookingId, start: startsAt, reason }) =>
    actOnBooking(caller, "move", bookingId, async (tx, booking, by) => {
      // The same form, sent twice.
      if (startsAt === booking.startsAt && booking.movedFrom !== null) return undefined;
      if (startsAt === booking.startsAt)
        return refuse("invalid", "Choose a different time", "start");

      const clash =
        by === "mentor"
          ? `${booking.seeker.name} is not free then. Choose another time.`
          : undefined;
      const search = await searchForMove(tx.db, { booking, role: by }, tx.now);
      if (search.mentor.paused) return refuse("conflict", MENTOR_PAUSED);

      const taken = await objectionToSlot(tx.db, search, startsAt, clash);
      if (taken) return taken;

      const moved = await updateBooking(tx, bookingId, {
        starts_at: startsAt,
        ends_at: startsAt + booking.endsAt - booking.startsAt,
        moved_from: booking.startsAt,
        cancel_until: cancelUntilAfterMove(booking, { startsAt, by, now: tx.now }),
        calendar_sequence: (booking.calendarSequence ?? 0) + 1,
        reminded_at: tx.now,
        changed_at: tx.now,
      });
      return followUp(tx, moved, { event: "moved", by, reason });
    }),
});
