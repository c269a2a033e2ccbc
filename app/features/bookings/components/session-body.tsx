import type { ReactElement } from "react";
import type { BookingRole } from "~db/tables/bookings";
import { profilePath } from "~/common/paths";
import { formatDateTime } from "~/common/time";
import { priceLabel } from "~/features/mentoring/components/price-label";
import { bookingPath } from "~/features/mentoring/paths";
import { ActionButton } from "~/ui/action-button";
import { Avatar } from "~/ui/avatar";
import { DialogLink } from "~/ui/dialog";
import { Icon } from "~/ui/icon";
import { isUpcoming, otherSide } from "../lifecycle";
import { sessionPath } from "../paths";
import type { SessionDetails } from "../session-details.server";
import { ROLE_TAGS } from "../wording";
import { Facts, timeFacts, typedFacts } from "./facts";
import { ReviewText } from "./reviews-block";
import { SessionStanding } from "./session-standing";
import { Stars } from "./stars";
import { StateBadge } from "./state-badge";
import { isStep, STEPS } from "./step-forms";
import { TermsList } from "./terms-list";

interface SessionProps {
  session: SessionDetails;
}

/** A session's details, for its dialog and its page. */
export function SessionBody({ session }: SessionProps): ReactElement {
  const { state, role, timeZone, contact, movedFrom, pricePaise, review } = session;

  return (
    <div className="flex flex-col gap-5">
      <div className="grid gap-3 sm:grid-cols-2">
        <Person session={session} side="mentor" />
        <Person session={session} side="seeker" />
      </div>
      <SessionStanding session={session} />
      <JoinLink session={session} />
      <Facts
        facts={[
          ["Topic", session.topic],
          ["Status", <StateBadge key="state" state={state} />],
          ...timeFacts(session, timeZone),
          ["Moved from", movedFrom && formatDateTime(movedFrom, timeZone)],
          ["Price", priceLabel(pricePaise)],
          ["Booked by", `${contact.name}\n${contact.email}`],
          ...typedFacts(session),
        ]}
      />
      {review && (
        <div className="border-t pt-4">
          <Stars rating={review.rating} />
          <ReviewText {...review} />
        </div>
      )}
      {role === "seeker" && isUpcoming(state) && (
        <TermsList {...session} isPending={state !== "confirmed"} />
      )}
      <Actions session={session} />
    </div>
  );
}

function Person({ session, side }: SessionProps & { side: BookingRole }): ReactElement {
  const { id, name, avatarId } = session[side];
  return (
    <a
      href={profilePath(id)}
      className="flex min-w-0 items-center gap-3 rounded-card border p-3 hover:bg-soft"
    >
      <Avatar name={name} avatarId={avatarId} />
      <span className="min-w-0">
        <span className="font-semibold" dir="auto">
          {name}
        </span>{" "}
        {side === session.role && <span className="badge">You</span>}
        <span className="block text-sm text-muted">{ROLE_TAGS[side]}</span>
      </span>
    </a>
  );
}

export function JoinLink({
  session: { id, state, meetingUrl },
}: SessionProps): ReactElement | null {
  if (state !== "confirmed") return null;
  if (!meetingUrl) {
    return (
      <p className="text-muted">
        The Google Meet link is being made.{" "}
        <a href={sessionPath(id)} className="link">
          Check again
        </a>
      </p>
    );
  }

  return (
    <div className="flex flex-col gap-3 rounded-card bg-soft p-4">
      <div className="flex flex-wrap gap-2">
        <a
          href={meetingUrl}
          target="_blank"
          rel="noreferrer"
          className="button button-soft grow border-berry/40"
        >
          <Icon name="video" /> Join session
        </a>
        <a href={sessionPath(id, "calendar")} download className="button grow">
          <Icon name="calendar" /> Add to calendar
        </a>
      </div>
      <p className="text-sm break-all text-muted select-all">{meetingUrl}</p>
    </div>
  );
}

function Actions({ session }: SessionProps): ReactElement {
  const { id, role, state, allowed, mentor } = session;

  return (
    <div className="flex flex-wrap gap-2 border-t pt-4 empty:hidden">
      {allowed.includes("approve") && (
        <ActionButton
          action={sessionPath(id, "approve")}
          fields={{ intent: "approve" }}
          className="button button-primary"
          busyLabel="Approving..."
        >
          Approve
        </ActionButton>
      )}
      {allowed.includes("move") && (
        <a href={sessionPath(id, "move")} className="button">
          Move session
        </a>
      )}
      {allowed.filter(isStep).map((step) => {
        const { title, Body } = STEPS[step];
        // To the mentor, cancelling a request is declining it.
        if (step === "cancel" && allowed.includes("decline")) return null;

        const look = step === "cancel" || step === "decline" ? "button button-danger" : "button";
        return (
          <DialogLink
            key={step}
            href={sessionPath(id, step)}
            title={title}
            label={title}
            className={look}
          >
            <Body session={session} />
          </DialogLink>
        );
      })}
      {(state === "requested" || state === "confirmed") && (
        <a href={`/dashboard/message/${session[otherSide(role)].id}`} className="button">
          Message
        </a>
      )}
      {role === "seeker" && !isUpcoming(state) && (
        <a href={bookingPath(mentor.id)} className="button button-soft">
          Book again
        </a>
      )}
    </div>
  );
}
