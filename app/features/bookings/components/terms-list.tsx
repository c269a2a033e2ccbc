import type { ReactElement } from "react";
import { formatDateTime } from "~/common/time";
import { useShell } from "~/ui/shell-context";
import { deadline, type Terms } from "../terms";

export interface TermsListProps {
  terms: Terms;
  startsAt: number;
  cancelUntil: number | null;
  timeZone: string;
  /** Whether the booking is, or will start out, held or requested. */
  isPending: boolean;
}

/** What the seeker may still do, with each deadline as a date. */
export function TermsList({
  terms,
  startsAt,
  cancelUntil,
  timeZone,
  isPending,
}: TermsListProps): ReactElement {
  const { now } = useShell();
  const moveUntil = deadline(startsAt, terms.moveLimitHours);

  function right(verb: string, until: number | null): string {
    if (until !== null && until >= now)
      return `You can ${verb} it until ${formatDateTime(until, timeZone)}.`;
    const refusal = `You cannot ${verb} it${isPending ? " once it is confirmed" : ""}`;
    return until === null ? `${refusal}.` : `${refusal}: the mentor's deadline has passed.`;
  }

  const rights =
    cancelUntil === moveUntil
      ? [right("cancel or move", moveUntil)]
      : [right("cancel", cancelUntil), right("move", moveUntil)];

  return (
    <ul className="flex list-disc flex-col gap-1 pl-5 text-sm text-muted">
      {isPending && <li>You can withdraw at any time before it is confirmed.</li>}
      {rights.map((text) => (
        <li key={text}>{text}</li>
      ))}
      <li>The mentor can cancel or move it at any time before it starts.</li>
    </ul>
  );
}
