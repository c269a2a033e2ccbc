import type { ReactElement } from "react";
import { useHydrated } from "remix-utils/use-hydrated";
import { formatTime, zoneLabel } from "~/common/time";
import { ActionButton } from "~/ui/action-button";
import { Form, Submit } from "~/ui/form/form";
import { LongSelectField } from "~/ui/form/long-select-field";
import { useOperationForm } from "~/ui/form/use-operation-form";
import { Callout } from "~/ui/notice";
import { useShell } from "~/ui/shell-context";
import { timeZoneSchema } from "../../forms/live-settings";
import { knownTimeZone } from "../../time-zones";

const labelOf = (zone: string): string => zone.replaceAll("_", " ");

export function TimeZoneCard({ zones }: { zones: string[] }): ReactElement {
  const { now, timeZone } = useShell();
  const hydrated = useHydrated();
  const deviceZone = hydrated && knownTimeZone(Intl.DateTimeFormat().resolvedOptions().timeZone);
  const form = useOperationForm(timeZoneSchema, {
    intent: "time-zone",
    id: `zone-${timeZone}`,
    defaultValue: { timeZone },
  });

  return (
    <section className="card flex flex-col gap-3 p-5">
      <h2>Time zone</h2>
      <p className="text-sm text-muted">
        Times are shown in {zoneLabel(now, timeZone)}, where it is {formatTime(now, timeZone)}. If
        you mentor, your hours follow this zone. Booked sessions do not move.
      </p>
      <Form form={form} preventScrollReset className="flex flex-col gap-3">
        <LongSelectField
          field={form.fields.timeZone}
          label="Your time zone"
          choices={zones.map((value) => ({ value, label: labelOf(value) }))}
          className="input max-w-sm"
        />
        <Submit className="button button-soft button-small self-start">Save time zone</Submit>
      </Form>
      {deviceZone && deviceZone !== timeZone && (
        <Callout>
          <p className="mb-2">This device is set to {labelOf(deviceZone)}.</p>
          <ActionButton
            fields={{ intent: "time-zone", timeZone: deviceZone }}
            className="button button-small text-ink"
          >
            Use that zone
          </ActionButton>
        </Callout>
      )}
    </section>
  );
}
