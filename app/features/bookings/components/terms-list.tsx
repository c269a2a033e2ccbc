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

  function right(done: string, until: number | null): string {
    if (until === null) return `Once confirmed, this session cannot be ${done}.`;
    return until < now
      ? `This session is past the mentor's deadline, so once confirmed it cannot be ${done}.`
      : `It can be ${done} until ${formatDateTime(until, timeZone)}.`;
  }

  return (
    <ul className="flex list-disc flex-col gap-1 pl-5 text-sm text-muted">
      {isPending && <li>You can withdraw at any time before it is confirmed.</li>}
      <li>{right("cancelled", cancelUntil)}</li>
      <li>{right("moved", deadline(startsAt, terms.moveLimitHours))}</li>
      <li>The mentor can cancel or move it at any time before it starts.</li>
    </ul>
  );
}
