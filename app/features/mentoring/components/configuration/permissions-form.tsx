import type { ReactElement } from "react";
import { CheckboxField, SelectField } from "~/ui/form/choice-fields";
import type { AnyField } from "~/ui/form/field";
import { useOperationForm } from "~/ui/form/use-operation-form";
import { HOUR_CHOICES } from "../../configuration";
import type { ConfigurationPage } from "../../configuration-page.server";
import { permissionsSchema } from "../../forms/sections";
import { hoursLabel } from "../../scheduling/wording";
import { RevisionInput } from "../revision-input";
import { SectionForm } from "./section-form";

export const HOURS_BEFORE = HOUR_CHOICES.map((hours) => ({
  value: String(hours),
  label: `${hoursLabel(hours)} before`,
}));

export function PermissionsForm({ mentor, revision }: ConfigurationPage): ReactElement {
  const form = useOperationForm(permissionsSchema, {
    intent: "guests",
    defaultValue: { ...mentor.guestPermissions, revision },
  });
  const { fields } = form;

  return (
    <SectionForm form={form}>
      <RevisionInput form={form} latest={revision} />
      <p className="text-muted">
        Sessions that are already booked keep the terms they were booked on.
      </p>
      <div className="flex flex-col gap-2">
        <CheckboxField field={fields.canInviteOthers} label="Seekers can invite others" />
        <Permission
          allowed={fields.canReschedule}
          label="Seekers can reschedule"
          limit={fields.rescheduleLimitHours}
          limitLabel="Reschedule deadline"
        />
        <Permission
          allowed={fields.canCancel}
          label="Seekers can cancel"
          limit={fields.cancelLimitHours}
          limitLabel="Cancel deadline"
        />
      </div>
    </SectionForm>
  );
}

function Permission(props: {
  allowed: AnyField;
  label: string;
  limit: AnyField;
  limitLabel: string;
}): ReactElement {
  return (
    <div className="group">
      <CheckboxField field={props.allowed} label={props.label} />
      <div className="mb-2 ml-9 hidden max-w-56 group-has-[input:checked]:block">
        <SelectField field={props.limit} label={props.limitLabel} choices={HOURS_BEFORE} />
      </div>
    </div>
  );
}
