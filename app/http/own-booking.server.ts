import { findOwnBooking, type OwnBooking } from "~/features/bookings/booking.server";
import { found, idParam } from "./loader.server";
import type { Visit } from "./visit.server";

/** The booking in the path, or the not-found page for anyone but its two parties. */
export async function ownBooking(
  visit: Pick<Visit, "services" | "viewer" | "params">,
): Promise<OwnBooking> {
  return found(await findOwnBooking(visit.services.db, visit.viewer.id, idParam(visit, "id")));
}
