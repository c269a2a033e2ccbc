import type { ReactElement } from "react";
import type { BookingState } from "~db/tables/bookings";
import { STATE_LABELS } from "../wording";

const WAITING = "badge bg-saffron-soft text-saffron-ink";
const BAD = "badge bg-bad-soft text-bad";

const LOOKS: Record<BookingState, string> = {
  held: WAITING,
  requested: WAITING,
  confirmed: "badge bg-good-soft text-good",
  completed: "badge",
  "no-show": BAD,
  declined: BAD,
  expired: "badge",
  cancelled: BAD,
};

export function StateBadge({ state }: { state: BookingState }): ReactElement {
  return <span className={LOOKS[state]}>{STATE_LABELS[state]}</span>;
}
