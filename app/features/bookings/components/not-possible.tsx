import type { ReactElement } from "react";
import { Callout } from "~/ui/notice";
import { sessionPath } from "../paths";

/** Stands in for the form of something that can no longer be done to a session. */
export function NotPossible({ bookingId, why }: { bookingId: number; why: string }): ReactElement {
  return (
    <div className="flex flex-col gap-4">
      <Callout>{why}</Callout>
      <a href={sessionPath(bookingId)} className="button self-start">
        View details
      </a>
    </div>
  );
}
