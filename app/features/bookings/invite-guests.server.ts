import { requireVerifiedEmail } from "~/features/accounts/index.server";
import { defineOperation, signedIn } from "~/platform/operation.server";
import { refuse } from "~/platform/refusal.server";
import { actOnBooking } from "./act-on-booking.server";
import { addGuests } from "./booking.server";
import { postLetters } from "./mail/outbox.server";
import { guestsSchema } from "./schema";
import { MOST_GUESTS } from "./terms";

export const inviteGuests = defineOperation({
  input: guestsSchema,
  access: signedIn,
  run: async (caller, { bookingId, guests }) =>
    requireVerifiedEmail(caller) ??
    actOnBooking(caller, "guests", bookingId, async (tx, booking, by) => {
      const added = guests.filter((email) => !booking.guests.includes(email));
      if (booking.guests.length + added.length > MOST_GUESTS) {
        const message = `A session can have ${MOST_GUESTS} guests, and this one has ${booking.guests.length}`;
        return refuse("invalid", message, "guests");
      }
      await addGuests(tx, bookingId, added, by);

      // Guests of a booking that is still pending hear of it when it is confirmed.
      if (booking.state !== "confirmed") return undefined;
      return postLetters(tx, { ...booking, guests: added }, { event: "confirmed", by }, ["guest"]);
    }),
});
