import type { ReactElement, ReactNode } from "react";
import { dateLabel } from "~/common/calendar-days";
import { plural } from "~/common/numbers";
import { askedQuestions, BUILT_IN_FIELDS, type Mentor } from "../../configuration";
import type { ConfigurationPage } from "../../configuration-page.server";
import { describeRule, hoursLabel, listed, timesLabel } from "../../scheduling/wording";
import { priceLabel } from "../price-label";
import { PriceList } from "../price-list";

type Fact = [name: string, value: ReactNode];

function Facts({ facts }: { facts: (Fact | false)[] }): ReactElement {
  return (
    <dl className="grid grid-cols-2 gap-x-4 gap-y-3 text-[0.9375rem]">
      {facts.map(
        (fact) =>
          fact && (
            <div key={fact[0]} className="min-w-0 only:col-span-2">
              <dt className="text-sm text-muted">{fact[0]}</dt>
              <dd dir="auto" className="font-medium">
                {fact[1]}
              </dd>
            </div>
          ),
      )}
    </dl>
  );
}

const onOrOff = (on: boolean): string => (on ? "On" : "Off");
const MOST_LISTED = 8;

export function ServiceSummary({ mentor }: ConfigurationPage): ReactElement {
  return (
    <>
      <Facts facts={[["Price per hour", priceLabel(mentor.pricePerHour)]]} />
      <PriceList {...mentor} />
    </>
  );
}

export function AvailabilitySummary({ rules, skippedDates }: ConfigurationPage): ReactElement {
  if (rules.length === 0)
    return <p className="text-muted">No time slots yet. Choose Edit to add some.</p>;

  const skipped = skippedDates.slice(0, MOST_LISTED).map(dateLabel);
  if (skippedDates.length > MOST_LISTED) skipped.push(`${skippedDates.length - MOST_LISTED} more`);
  return (
    <ul className="flex flex-col gap-3 text-[0.9375rem]">
      {rules.slice(0, MOST_LISTED).map((rule) => (
        <li key={rule.id}>
          <p className="text-sm text-muted">{describeRule(rule)}</p>
          <p className="font-medium tabular-nums">{timesLabel(rule)}</p>
        </li>
      ))}
      {rules.length > MOST_LISTED && (
        <li className="text-muted">{`And ${rules.length - MOST_LISTED} more in the calendar`}</li>
      )}
      {skipped.length > 0 && (
        <li>
          <p className="text-sm text-muted">Skipped dates</p>
          <p className="font-medium">{listed(skipped)}</p>
        </li>
      )}
    </ul>
  );
}

export function WindowSummary({ mentor }: ConfigurationPage): ReactElement {
  const { maxAdvanceDays, minAdvanceHours, bufferMinutes, maxBookingsPerDay } =
    mentor.schedulingWindow;
  return (
    <Facts
      facts={[
        ["Maximum advance", plural(maxAdvanceDays, "day")],
        ["Minimum notice", minAdvanceHours ? plural(minAdvanceHours, "hour") : "None"],
        ["Buffer", bufferMinutes ? `${bufferMinutes} minutes` : "None"],
        ["Daily booking limit", plural(maxBookingsPerDay, "session")],
      ]}
    />
  );
}

export function QuestionsSummary({ mentor }: ConfigurationPage): ReactElement {
  const { bookingForm } = mentor;
  const own = askedQuestions(bookingForm).map(({ label, required }) =>
    required ? `${label} (required)` : label,
  );
  return (
    <>
      {bookingForm.customMessage && (
        <p dir="auto" className="prose-text border-l-2 border-saffron pl-3 text-[0.9375rem]">
          {bookingForm.customMessage}
        </p>
      )}
      <ul aria-label="Fields" className="flex flex-wrap gap-1.5">
        {[...BUILT_IN_FIELDS, ...own].map((label) => (
          <li
            key={label}
            dir="auto"
            className="prose-text rounded-[10px] bg-soft px-2.5 py-1 text-sm"
          >
            {label}
          </li>
        ))}
      </ul>
      <Facts facts={[["Collect payment upfront", onOrOff(bookingForm.collectPaymentUpfront)]]} />
    </>
  );
}

export function PermissionsSummary({ mentor }: { mentor: Mentor }): ReactElement {
  const { canInviteOthers, canReschedule, canCancel, ...limits } = mentor.guestPermissions;
  const until = (allowed: boolean, hours: number): string =>
    allowed ? `Up to ${hoursLabel(hours)} before` : "Not allowed";
  return (
    <Facts
      facts={[
        ["Reschedule", until(canReschedule, limits.rescheduleLimitHours)],
        ["Cancel", until(canCancel, limits.cancelLimitHours)],
        ["Invite others", canInviteOthers ? "Allowed" : "Not allowed"],
      ]}
    />
  );
}

export function ConfirmationSummary({ mentor, sends }: ConfigurationPage): ReactElement {
  const confirmation = mentor.bookingConfirmation;
  return (
    <Facts
      facts={[
        ["New bookings", confirmation.requireApproval ? "Manual Approval" : "Auto-Confirm"],
        ["Reminders", `${listed(confirmation.reminderTiming.map(hoursLabel))} before`],
        ["Email confirmation", onOrOff(confirmation.sendEmailConfirmation)],
        ["Calendar invitation", onOrOff(confirmation.sendCalendarInvitation)],
        sends.sms && ["SMS reminders", onOrOff(confirmation.sendSmsReminders)],
      ]}
    />
  );
}
