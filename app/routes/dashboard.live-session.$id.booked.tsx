import { redirect } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { BookingOutcome, outcomeTitle } from "~/features/bookings/components/booking-outcome";
import { useLiveSessions } from "~/features/bookings/components/use-live-sessions";
import { isUpcoming } from "~/features/bookings/lifecycle";
import { sessionPath } from "~/features/bookings/paths";
import { describeSession, type SessionDetails } from "~/features/bookings/session-details.server";
import { memberLoader } from "~/http/loader.server";
import { ownBooking } from "~/http/own-booking.server";
import type { PageHandle } from "~/ui/document-title";

export const handle: PageHandle<SessionDetails> = { title: outcomeTitle };

export const loader = memberLoader(async (visit) => {
  const session = describeSession(visit.services, await ownBooking(visit));
  if (session.role !== "seeker" || !isUpcoming(session.state))
    throw redirect(sessionPath(session.id));
  return session;
});

export default function Booked(): ReactElement {
  useLiveSessions();

  return (
    <div className="page">
      <BookingOutcome session={useLoaderData<typeof loader>()} />
    </div>
  );
}
