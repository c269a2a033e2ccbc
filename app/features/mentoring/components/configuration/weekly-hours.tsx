import type { ReactElement } from "react";
import type { z } from "zod";
import { zoneLabel } from "~/common/time";
import { useOperationForm, type OperationForm } from "~/ui/form/use-operation-form";
import { useShell } from "~/ui/shell-context";
import type { ConfigurationPage } from "../../configuration-page.server";
import { MOST_WEEKLY_ROWS, weeklyHoursSchema } from "../../forms/sections";
import { LIVE_SETTINGS_PATH } from "../../paths";
import { timeOf } from "../../scheduling/availability";
import { RevisionInput } from "../revision-input";
import { RowList } from "./row-list";
import { SectionForm } from "./section-form";
import { TimeFields, WeekdaysField } from "./time-fields";

type HoursField = OperationForm<z.input<typeof weeklyHoursSchema>>["fields"]["hours"];

export const USUAL_HOURS = { from: "10:00", to: "18:00" };

export function WeeklyHoursFields({
  field,
}: {
  field: Pick<
    HoursField,
    "id" | "name" | "key" | "errors" | "errorId" | "descriptionId" | "getFieldList"
  >;
}): ReactElement {
  const { now, timeZone } = useShell();

  return (
    <>
      <RowList
        field={field}
        label="Weekly hours"
        hint="These repeat every week until you change them."
        least={1}
        most={MOST_WEEKLY_ROWS}
        rowName="hours"
        addLabel="Add other hours"
        newRow={USUAL_HOURS}
      >
        {(row, buttons, index) => {
          const { days, from, to } = row.getFieldset();
          return (
            <div
              role="group"
              aria-label={`Hours ${index + 1}`}
              className="flex flex-col gap-3 rounded-[10px] border p-3"
            >
              <WeekdaysField field={days} label="Days" />
              <div className="flex items-end gap-1">
                <TimeFields from={from} to={to} />
                {buttons}
              </div>
            </div>
          );
        }}
      </RowList>
      <p className="text-sm text-muted">
        Times are in {zoneLabel(now, timeZone)}.{" "}
        <a href={LIVE_SETTINGS_PATH} className="link">
          Change time zone
        </a>
      </p>
    </>
  );
}

export function WeeklyHoursForm({ weeklyHours, revision }: ConfigurationPage): ReactElement {
  const hours = weeklyHours.map(({ days, from, to }) => ({
    days,
    from: timeOf(from),
    to: timeOf(to),
  }));
  const form = useOperationForm(weeklyHoursSchema, {
    intent: "availability",
    defaultValue: { hours: hours.length > 0 ? hours : [USUAL_HOURS], revision },
  });

  return (
    <SectionForm form={form}>
      <RevisionInput form={form} latest={revision} />
      <WeeklyHoursFields field={form.fields.hours} />
    </SectionForm>
  );
}
