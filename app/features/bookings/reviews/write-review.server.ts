import { recordRating } from "~/features/mentoring/index.server";
import { defineOperation, signedIn } from "~/platform/operation.server";
import { actOnBooking } from "../act-on-booking.server";
import { followUp } from "../follow-up.server";
import { replySchema, reviewSchema } from "../schema";
import { ratingSummary } from "./queries.server";

export const writeReview = defineOperation({
  input: reviewSchema,
  access: signedIn,
  run: (caller, { bookingId, rating, comment }) =>
    actOnBooking(caller, "review", bookingId, async (tx, booking, by) => {
      const { mentor, seeker } = booking;
      await tx.db
        .insertInto("reviews")
        .values({
          booking_id: bookingId,
          mentor_id: mentor.id,
          seeker_id: seeker.id,
          rating,
          comment,
          created_at: tx.now,
        })
        .execute();

      await recordRating(tx, mentor.id, await ratingSummary(tx.db, mentor.id));
      await followUp(tx, booking, { event: "reviewed", by, reason: comment });
    }),
});

export const replyToReview = defineOperation({
  input: replySchema,
  access: signedIn,
  run: (caller, { bookingId, reply }) =>
    actOnBooking(caller, "reply", bookingId, async (tx, booking, by) => {
      await tx.db
        .updateTable("reviews")
        .set({ reply })
        .where("booking_id", "=", bookingId)
        .execute();
      await followUp(tx, booking, { event: "replied", by, reason: reply });
    }),
});
