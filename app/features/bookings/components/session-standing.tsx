import type { ReactElement } from "react";
import { formatRupees } from "~/common/numbers";
import { formatDateTime, formatTime } from "~/common/time";
import { Callout } from "~/ui/notice";
import { otherSide } from "../lifecycle";
import type { SessionDetails } from "../session-details.server";

const NO_PAYMENTS = "This site does not take payments yet";

const REPORT_STATUS = {
  reported: "",
  contested: "It is contested, and an admin will decide.",
  upheld: "An admin upheld the report.",
  overturned: "An admin decided that the session took place.",
};

/** What a session is waiting for, or how it ended. */
export function SessionStanding({ session }: { session: SessionDetails }): ReactElement | null {
  const { state, role, timeZone, endedBy, endReason, noShow, duePaise } = session;
  const lapsesAt = session.lapsesAt ?? 0;
  const nameOf = (side: typeof role): string => (side === role ? "You" : session[side].name);

  if (noShow) {
    const reporter = otherSide(noShow.absent);
    return (
      <Callout tone={state === "no-show" ? "error" : "info"}>
        <p className="font-semibold">
          {nameOf(reporter)} reported a no-show. {REPORT_STATUS[noShow.status]}
        </p>
        <Quote name={nameOf(reporter)} text={noShow.account} />
        <Quote name={nameOf(noShow.absent)} text={noShow.objection} />
      </Callout>
    );
  }

  if (endedBy) {
    return (
      <Callout tone="error">
        <p className="font-semibold">
          {state === "cancelled" ? "Booking Cancelled!" : "Request declined"}
        </p>
        <p>{`${nameOf(endedBy)} ${state} this session.`}</p>
        <Quote name="Reason" text={endReason} />
      </Callout>
    );
  }

  const due =
    duePaise > 0 &&
    state !== "held" &&
    `${formatRupees(duePaise)} is due to the mentor. ${NO_PAYMENTS}, so settle it between you.`;
  const waiting = {
    held: `${NO_PAYMENTS}, so this booking cannot be paid for or confirmed. Nothing has been charged. The hold ends at ${formatTime(lapsesAt, timeZone)}, and the slot is then released.`,
    requested: `Waiting for ${role === "mentor" ? "you" : session.mentor.name} to approve. The request lapses on ${formatDateTime(lapsesAt, timeZone)}.`,
    expired: "This booking was not confirmed in time, and its slot was released.",
  }[state as string];

  return waiting || due ? <Callout>{[waiting, due].filter(Boolean).join(" ")}</Callout> : null;
}

function Quote({ name, text }: { name: string; text: string | null }): ReactElement | null {
  if (!text) return null;
  return (
    <p className="prose-text mt-1">
      {name}: <span dir="auto">{text}</span>
    </p>
  );
}
