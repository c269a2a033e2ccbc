import type { ReactElement } from "react";
import { timeAgo } from "~/common/time";
import { ActionButton, HiddenFields } from "~/ui/action-button";
import { Form, Submit } from "~/ui/form/form";
import { TextField } from "~/ui/form/text-fields";
import { useOperationForm } from "~/ui/form/use-operation-form";
import { useShell } from "~/ui/shell-context";
import type { LinkedCalendar } from "../../calendars/live-settings.server";
import { calendarAddressSchema } from "../../forms/live-settings";
import { GOOGLE_CALENDAR_PATH } from "../../paths";
import { useKeptFocus } from "../use-kept-focus";

export interface CalendarsCardProps {
  calendars: LinkedCalendar[];
  offersGoogle: boolean;
}

export function CalendarsCard({ calendars, offersGoogle }: CalendarsCardProps): ReactElement {
  const google = calendars.find(({ kind }) => kind === "google");
  const heading = useKeptFocus<HTMLHeadingElement>(calendars.length);

  return (
    <section className="card flex flex-col gap-3 p-5">
      <h2 ref={heading} tabIndex={-1} className="outline-none">
        Calendars that block your slots
      </h2>
      <p className="text-sm text-muted">
        Nobody can book you while one of these shows you as busy. While you mentor they are read
        every 15 minutes, and only the times are kept.
      </p>
      <ul className="flex flex-col gap-2 empty:hidden">
        {calendars.map((calendar) => (
          <CalendarRow key={calendar.id} calendar={calendar} />
        ))}
      </ul>
      {offersGoogle && (!google || google.revoked === 1) && (
        <form method="post" action={GOOGLE_CALENDAR_PATH}>
          <HiddenFields />
          <button className="button button-small">
            {google ? "Reconnect" : "Connect"} Google Calendar
          </button>
        </form>
      )}
      {/* Once an address is added, it should leave the screen. */}
      <AddressForm key={calendars.length} />
    </section>
  );
}

function CalendarRow({ calendar }: { calendar: LinkedCalendar }): ReactElement {
  const { id, label, syncedAt, revoked } = calendar;
  const { now } = useShell();
  const problem = revoked ? "Google has ended this connection" : calendar.problem;
  const button = (intent: string, text: string): ReactElement => (
    <ActionButton
      fields={{ intent, calendarId: id }}
      aria-label={`${text}: ${label}`}
      busyLabel="Processing..."
      className="button button-quiet button-small px-3"
    >
      {text}
    </ActionButton>
  );

  return (
    <li className="flex flex-wrap items-center justify-between gap-x-3 rounded-[10px] border p-3">
      <div className="min-w-0">
        <p className="font-medium">{label}</p>
        <p className="text-sm text-muted">
          {syncedAt ? `Last read ${timeAgo(syncedAt, now).toLowerCase()}` : "Not read yet"}
        </p>
        {problem && (
          <p className="text-sm font-medium text-bad">
            {`It could not be read. ${problem}.${syncedAt ? " The last good copy still blocks your slots." : ""}`}
          </p>
        )}
      </div>
      <div className="-mx-3 flex sm:mx-0">
        {!revoked && button("check-calendar", "Check now")}
        {button("unlink-calendar", "Remove")}
      </div>
    </li>
  );
}

function AddressForm(): ReactElement {
  const form = useOperationForm(calendarAddressSchema, { intent: "link-calendar" });

  return (
    <Form form={form} preventScrollReset className="mt-2 flex flex-col gap-3">
      <TextField
        field={form.fields.address}
        label="Secret iCalendar address"
        hint="In Google Calendar it is in a calendar's settings, as the secret address in iCal format. Outlook and iCloud give one when you publish a calendar."
        inputMode="url"
        dir="ltr"
        autoComplete="off"
        autoCapitalize="none"
        spellCheck={false}
      />
      <Submit
        className="button button-soft button-small self-start"
        busyLabel="Reading the calendar..."
      >
        Add calendar
      </Submit>
    </Form>
  );
}
