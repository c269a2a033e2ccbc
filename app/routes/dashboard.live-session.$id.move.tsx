import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { MoveForm } from "~/features/bookings/components/move-form";
import { NotPossible } from "~/features/bookings/components/not-possible";
import { MENTOR_PAUSED, moveSession, searchForMove } from "~/features/bookings/move-session.server";
import { sessionPath } from "~/features/bookings/paths";
import { objectionTo } from "~/features/bookings/permissions";
import { describeSession } from "~/features/bookings/session-details.server";
import { loadSlotMonth } from "~/features/bookings/slot-picker.server";
import { memberAction } from "~/http/action.server";
import { memberLoader } from "~/http/loader.server";
import { withNearestStarts } from "~/http/lost-slot.server";
import { ownBooking } from "~/http/own-booking.server";
import { redirectWithNotice } from "~/http/responses.server";
import { submit } from "~/http/submit.server";
import type { PageHandle } from "~/ui/document-title";
import { PageHeader } from "~/ui/page-header";

export const handle: PageHandle = { title: "Move session" };

export const loader = memberLoader(async (visit) => {
  const { db, now } = visit.services;
  const own = await ownBooking(visit);
  const session = describeSession(visit.services, own);
  const search = await searchForMove(db, own, now());

  const slots = await loadSlotMonth(db, search, visit.url.searchParams, session.timeZone);

  return {
    session,
    objection:
      objectionTo("move", own.booking, own.role, now()) ??
      (search.mentor.paused ? MENTOR_PAUSED : undefined),
    slots: { ...slots, starts: slots.starts.filter((start) => start !== session.startsAt) },
  };
});

export const action = memberAction(async (post) => {
  const { db, now } = post.services;
  const own = await ownBooking(post);
  const { booking } = own;

  const moved = (): Promise<Response> =>
    redirectWithNotice(post, sessionPath(booking.id), "The session is moved.");
  const response = await submit(post, moveSession, moved, { bookingId: booking.id });
  return withNearestStarts(post, response, () => searchForMove(db, own, now()));
});

export default function Move(): ReactElement {
  const { session, objection, slots } = useLoaderData<typeof loader>();

  return (
    <div className="page-wide">
      <PageHeader
        title="Move session"
        back={{ href: sessionPath(session.id), label: "Back to the session" }}
      />
      {objection ? (
        <NotPossible bookingId={session.id} why={objection} />
      ) : (
        <MoveForm session={session} slots={slots} />
      )}
    </div>
  );
}
