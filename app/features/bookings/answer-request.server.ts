import { defineOperation, signedIn } from "~/platform/operation.server";
import { actOnBooking } from "./act-on-booking.server";
import { endBooking } from "./cancel-session.server";
import { confirmBooking } from "./confirm-booking.server";
import { reasonSchema, sessionSchema } from "./schema";

export const approveRequest = defineOperation({
  input: sessionSchema,
  access: signedIn,
  run: (caller, { bookingId }) => actOnBooking(caller, "approve", bookingId, confirmBooking),
});

export const declineRequest = defineOperation({
  input: reasonSchema,
  access: signedIn,
  run: (caller, { bookingId, reason }) =>
    actOnBooking(caller, "decline", bookingId, (tx, booking, by) =>
      endBooking(tx, booking, { event: "declined", by, reason }),
    ),
});
