import { useNavigation } from "@remix-run/react";
import type { ReactElement } from "react";
import { priceLabel } from "~/features/mentoring/components/price-label";
import { Callout } from "~/ui/notice";
import { useShell } from "~/ui/shell-context";
import type { Proposal } from "../check-request.server";
import { HOLD_MINUTES, openingStanding, REQUEST_HOURS } from "../lifecycle";
import type { BookingRequest } from "../schema";
import { deadline } from "../terms";
import { Facts, timeFacts, typedFacts } from "./facts";
import { TermsList } from "./terms-list";

export const REVIEW_TITLE = "Confirm Your Booking";

export type Preview = Proposal &
  Pick<BookingRequest, "name" | "email" | "topic" | "description" | "guests">;

export interface BookingReviewProps {
  preview: Preview;
  mentorName: string;
  timeZone: string;
  /** The booking form, which these buttons send again. */
  formId: string;
}

export function BookingReview({
  preview,
  mentorName,
  timeZone,
  formId,
}: BookingReviewProps): ReactElement {
  const { pricePaise, terms, startsAt } = preview;
  const { state } = openingStanding(preview, useShell().now);
  const isBooking = useNavigation().formData?.get("step") === "confirm";

  return (
    <div className="flex flex-col gap-5">
      <p className="flex items-baseline justify-between gap-3 rounded-card bg-soft px-4 py-3">
        <span className="font-medium">Total Amount</span>{" "}
        <span className="font-display text-2xl font-semibold tabular-nums">
          {priceLabel(pricePaise)}
        </span>
      </p>
      {pricePaise > 0 && (
        <Callout>
          This site does not take payments yet, so nothing is charged.{" "}
          {state === "held"
            ? `This mentor asks for payment first: the slot is held for ${HOLD_MINUTES} minutes and then released.`
            : "The amount stays due to the mentor."}
        </Callout>
      )}
      <Facts
        facts={[
          ["Topic", preview.topic],
          ...timeFacts(preview, timeZone),
          ["Mentor", mentorName],
          ["Booked by", `${preview.name}\n${preview.email}`],
          ...typedFacts(preview),
        ]}
      />
      <div className="flex flex-col gap-2 border-t pt-4">
        <p className="label">Terms</p>
        {state === "requested" && (
          <p className="text-sm">
            {mentorName} approves each booking. A request lapses after {REQUEST_HOURS} hours, or at
            its start.
          </p>
        )}
        <TermsList
          terms={terms}
          startsAt={startsAt}
          cancelUntil={deadline(startsAt, terms.cancelLimitHours)}
          timeZone={timeZone}
          isPending={state !== "confirmed"}
        />
      </div>
      <div className="flex flex-wrap gap-3">
        <button
          type="submit"
          form={formId}
          name="step"
          value="confirm"
          className="button button-primary grow"
        >
          {isBooking ? "Booking session..." : "Confirm Booking"}
        </button>
        <button type="submit" form={formId} name="step" value="edit" className="button" data-close>
          Cancel
        </button>
      </div>
    </div>
  );
}
