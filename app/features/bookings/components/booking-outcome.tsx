import type { ReactElement } from "react";
import { MY_SESSION_PATH } from "~/features/mentoring/paths";
import { Icon } from "~/ui/icon";
import type { SessionDetails } from "../session-details.server";
import { Facts, timeFacts } from "./facts";
import { JoinLink } from "./session-body";
import { SessionStanding } from "./session-standing";

export function outcomeTitle({ state }: SessionDetails): string {
  if (state === "confirmed") return "Session Booked Successfully!";
  return state === "held" ? "Slot Held, Not Yet Booked" : "Request Sent";
}

/** What a seeker sees on confirming. */
export function BookingOutcome({ session }: { session: SessionDetails }): ReactElement {
  const { state, terms } = session;
  const isConfirmed = state === "confirmed";
  const isMailed = session.sendsMail && (terms.sendsConfirmation || terms.sendsInvitation);

  return (
    <div className="card mx-auto flex w-full max-w-[32rem] flex-col gap-5 p-5 md:p-8">
      <div className="flex flex-col items-center gap-2 border-b pb-5 text-center">
        <span
          className={`mb-1 grid size-14 place-items-center rounded-full ${isConfirmed ? "bg-good-soft text-good" : "bg-saffron-soft text-saffron-ink"}`}
        >
          <Icon name={isConfirmed ? "check" : "clock"} className="size-7" />
        </span>
        <h1>{outcomeTitle(session)}</h1>
        {isConfirmed && (
          <p className="text-muted">
            {isMailed
              ? "Meeting links have been shared to your email addresses"
              : "You can always find the meeting link in My Session."}
          </p>
        )}
      </div>
      <SessionStanding session={session} />
      <Facts
        facts={[
          ["Topic", session.topic],
          ...timeFacts(session, session.timeZone),
          ["Mentor", session.mentor.name],
        ]}
      />
      <JoinLink session={session} />
      <a href={MY_SESSION_PATH} className="button button-primary">
        Done
      </a>
    </div>
  );
}
