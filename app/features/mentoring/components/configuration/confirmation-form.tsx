import type { ReactElement } from "react";
import { CheckboxField, ChoiceGroup, SelectField } from "~/ui/form/choice-fields";
import { useOperationForm } from "~/ui/form/use-operation-form";
import { Callout } from "~/ui/notice";
import { HOUR_CHOICES } from "../../configuration";
import type { ConfigurationPage } from "../../configuration-page.server";
import { confirmationSchema } from "../../forms/sections";
import { RevisionInput } from "../revision-input";
import { HOURS_BEFORE } from "./permissions-form";
import { RowList } from "./row-list";
import { SectionForm } from "./section-form";

const APPROVALS = [
  { value: "auto", label: "Auto-Confirm", hint: "Bookings are confirmed without waiting for you." },
  {
    value: "manual",
    label: "Manual Approval",
    hint: "You have up to 48 hours to approve or decline each request.",
  },
];

export function ConfirmationForm({ mentor, sends, revision }: ConfigurationPage): ReactElement {
  const { requireApproval, ...saved } = mentor.bookingConfirmation;
  const form = useOperationForm(confirmationSchema, {
    intent: "confirmation",
    defaultValue: { ...saved, approval: requireApproval ? "manual" : "auto", revision },
  });
  const { fields } = form;

  return (
    <SectionForm form={form}>
      <RevisionInput form={form} latest={revision} />
      <ChoiceGroup
        field={fields.approval}
        label="New bookings"
        type="radio"
        look="list"
        choices={APPROVALS}
      />

      {!sends.mail && (
        <Callout>
          This site has no mail server yet, so no email is delivered. Notifications still appear
          here.
        </Callout>
      )}
      <div>
        <CheckboxField field={fields.sendEmailConfirmation} label="Send email confirmation" />
        <CheckboxField field={fields.sendCalendarInvitation} label="Send calendar invitation" />
        {sends.sms && (
          <CheckboxField
            field={fields.sendSmsReminders}
            label="Send SMS reminders"
            hint="To seekers who give a phone number. If your form has no Phone question, one is added."
          />
        )}
      </div>

      <RowList
        field={fields.reminderTiming}
        label="Reminders"
        least={1}
        most={HOUR_CHOICES.length}
        rowName="reminder"
        addLabel="Add reminder"
        newRow="1"
      >
        {(row, buttons, index) => (
          <div className="flex items-center gap-1 [&_label]:sr-only">
            <div className="w-56">
              <SelectField field={row} label={`Reminder ${index + 1}`} choices={HOURS_BEFORE} />
            </div>
            {buttons}
          </div>
        )}
      </RowList>
    </SectionForm>
  );
}
