import type { ReactElement } from "react";
import { SelectField } from "~/ui/form/choice-fields";
import { TextField } from "~/ui/form/text-fields";
import { useOperationForm } from "~/ui/form/use-operation-form";
import type { ConfigurationPage } from "../../configuration-page.server";
import { windowSchema } from "../../forms/sections";
import { RevisionInput } from "../revision-input";
import { SectionForm } from "./section-form";

const BUFFERS = Array.from({ length: 13 }, (_, step) => ({
  value: String(step * 5),
  label: step === 0 ? "None" : `${step * 5} minutes`,
}));

const NUMERIC = { inputMode: "numeric", autoComplete: "off" } as const;

export function WindowForm({ mentor, revision }: ConfigurationPage): ReactElement {
  const saved = Object.entries(mentor.schedulingWindow).map(([name, count]) => [
    name,
    String(count),
  ]);
  const form = useOperationForm(windowSchema, {
    intent: "window",
    defaultValue: { ...Object.fromEntries(saved), revision },
  });
  const { fields } = form;

  return (
    <SectionForm form={form}>
      <RevisionInput form={form} latest={revision} />
      <div className="grid gap-5 sm:grid-cols-2">
        <TextField
          field={fields.maxAdvanceDays}
          label="Maximum advance (days)"
          hint="How far ahead seekers can book: 1 to 365."
          {...NUMERIC}
        />
        <TextField
          field={fields.minAdvanceHours}
          label="Minimum notice (hours)"
          hint="The least warning you need: 0 to 72."
          {...NUMERIC}
        />
        <SelectField
          field={fields.bufferMinutes}
          label="Buffer"
          hint="Kept free before and after each session."
          choices={BUFFERS}
        />
        <TextField
          field={fields.maxBookingsPerDay}
          label="Daily booking limit"
          hint="The most sessions in one day: 1 to 50."
          {...NUMERIC}
        />
      </div>
    </SectionForm>
  );
}
