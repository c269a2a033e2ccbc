import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { SessionBody } from "~/features/bookings/components/session-body";
import { useLiveSessions } from "~/features/bookings/components/use-live-sessions";
import { describeSession } from "~/features/bookings/session-details.server";
import { MY_SESSION_PATH } from "~/features/mentoring/paths";
import { memberLoader } from "~/http/loader.server";
import { ownBooking } from "~/http/own-booking.server";
import type { PageHandle } from "~/ui/document-title";
import { PageHeader } from "~/ui/page-header";

export const handle: PageHandle = { title: "Session details" };

export const loader = memberLoader(async (visit) =>
  describeSession(visit.services, await ownBooking(visit)),
);

export default function Session(): ReactElement {
  useLiveSessions();

  return (
    <div className="page">
      <PageHeader
        title="Session details"
        back={{ href: MY_SESSION_PATH, label: "Back to My Session" }}
      />
      <div className="card p-5 md:p-7">
        <SessionBody session={useLoaderData<typeof loader>()} />
      </div>
    </div>
  );
}
