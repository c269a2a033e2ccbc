import type { ReactElement } from "react";
import { dayOf } from "~/common/calendar-days";
import { formatDateTime } from "~/common/time";
import { ActionButton } from "~/ui/action-button";
import { Icon } from "~/ui/icon";
import { Callout } from "~/ui/notice";
import type { ConfigurationPage } from "../../configuration-page.server";
import { editSectionPath, LIVE_SETTINGS_PATH, PREVIEW_PATH } from "../../paths";
import { warningDayOf } from "../../scheduling/availability";
import { describeRule, timesLabel } from "../../scheduling/wording";

function statusOf({
  mentor,
  nextFreeAt,
  rules,
}: ConfigurationPage): [title: string, detail: string] {
  if (mentor.paused) {
    return ["Bookings are paused", "You are hidden from the directory. Booked sessions go ahead."];
  }
  if (nextFreeAt !== null) {
    return [
      "You are open for bookings",
      `Next free slot: ${formatDateTime(nextFreeAt, mentor.timeZone)}`,
    ];
  }
  return [
    "You have no bookable slot",
    rules.length === 0
      ? "Add a time slot to appear in the directory."
      : "Your time slots are taken, too short for a session, or outside your scheduling window.",
  ];
}

/** Whether the mentor can be booked, and anything that will soon stop that. */
export function StatusCard(page: ConfigurationPage): ReactElement {
  const { mentor, nextFreeAt, rules, today, hasCalendarProblem } = page;
  const [title, detail] = statusOf(page);
  const ending = rules.filter((rule) => warningDayOf(rule) <= dayOf(today));

  return (
    <>
      <div className="card flex flex-wrap items-center justify-between gap-4 p-4 md:p-5">
        <div className="flex min-w-0 items-center gap-3">
          <span
            className={`grid size-11 shrink-0 place-items-center rounded-full ${nextFreeAt === null ? "bg-saffron-soft text-saffron-ink" : "bg-good-soft text-good"}`}
          >
            <Icon name={nextFreeAt === null ? "calendar-x" : "calendar-check"} />
          </span>
          <div>
            <p className="font-semibold">{title}</p>
            <p className="text-sm text-muted">{detail}</p>
          </div>
        </div>
        <div className="flex flex-wrap gap-2">
          <a href={PREVIEW_PATH} className="button button-soft button-small">
            <Icon name="eye" className="size-4" />
            Preview
          </a>
          <ActionButton
            fields={{ intent: "pause", bookings: mentor.paused ? "open" : "paused" }}
            className="button button-small"
          >
            {mentor.paused ? "Resume bookings" : "Pause bookings"}
          </ActionButton>
          <a href={LIVE_SETTINGS_PATH} className="button button-small">
            Meeting link and calendars
          </a>
        </div>
      </div>

      {mentor.pricePerHour > 0 && mentor.bookingForm.collectPaymentUpfront && (
        <Callout>
          You collect payment upfront, and this site does not take payments yet, so seekers can hold
          a slot but not confirm it. To be booked now, set your price to 0 or{" "}
          <a href={`${editSectionPath("form")}#form-section`} className="underline">
            turn off payment upfront
          </a>
          .
        </Callout>
      )}
      {hasCalendarProblem && (
        <Callout tone="error">
          One of your calendars could not be read, so its newest events do not block slots.{" "}
          <a href={LIVE_SETTINGS_PATH} className="underline">
            See your calendars
          </a>
        </Callout>
      )}
      {ending.map((rule) => (
        <Callout key={rule.id}>
          <p className="font-semibold">A repeating time slot ends soon</p>
          <p className="mb-2">{`${timesLabel(rule)}. ${describeRule(rule)}.`}</p>
          <ActionButton
            fields={{ intent: "extend", ruleId: rule.id }}
            className="button button-small text-ink"
          >
            Keep it going
          </ActionButton>
        </Callout>
      ))}
    </>
  );
}
