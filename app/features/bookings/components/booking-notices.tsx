import type { ReactElement } from "react";
import { Callout } from "~/ui/notice";
import type { BookingPage } from "../booking-page.server";
import { HOLD_MINUTES } from "../lifecycle";

/** What a seeker should know before filling anything in. */
export function BookingNotices({ page }: { page: BookingPage }): ReactElement {
  const { obstacle, mustConfirmEmail, prefill, terms, durations } = page;
  if (obstacle) return <Callout>{obstacle}</Callout>;

  return (
    <>
      {mustConfirmEmail && (
        <Callout>
          To book, confirm your email address: open the link mailed to{" "}
          <span className="font-semibold wrap-anywhere">{prefill.email}</span>, then come back to
          this page.{" "}
          <a href="/dashboard/profile/account" className="underline">
            Get a new link
          </a>
        </Callout>
      )}
      {terms.payUpfront && durations.some(({ pricePaise }) => pricePaise > 0) && (
        <Callout>
          This mentor asks for payment first, and this site does not take payments yet. You can hold
          a slot for {HOLD_MINUTES} minutes, but it will not be confirmed.
        </Callout>
      )}
    </>
  );
}
