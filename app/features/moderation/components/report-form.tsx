import type { ReactElement } from "react";
import { ChoiceGroup } from "~/ui/form/choice-fields";
import { Form, Submit } from "~/ui/form/form";
import { TextAreaField } from "~/ui/form/text-fields";
import { useOperationForm } from "~/ui/form/use-operation-form";
import { reportPath, type ReportKind } from "../paths";
import { LONGEST_NOTE, REPORT_REASONS, reportSchema } from "../schema";

export interface ReportFormProps {
  kind: ReportKind;
  id: number;
  returnTo: string;
}

const REASONS = Object.entries(REPORT_REASONS).map(([value, label]) => ({ value, label }));

export default function ReportForm({ kind, id, returnTo }: ReportFormProps): ReactElement {
  const form = useOperationForm(reportSchema, { intent: "report" });

  return (
    <Form
      form={form}
      action={reportPath(kind, id, returnTo)}
      values={{ kind, subjectId: id }}
      preventScrollReset
    >
      <p className="text-muted">
        The site's admins get a copy of the text and see who reported it. The member you report is
        not told.
      </p>
      <ChoiceGroup
        field={form.fields.reason}
        label="What is wrong?"
        type="radio"
        look="list"
        choices={REASONS}
      />
      <TextAreaField
        field={form.fields.note}
        label="Note"
        hint="Optional, unless you chose “Something else”."
        rows={3}
        most={LONGEST_NOTE}
      />
      <div className="flex flex-wrap gap-3">
        <Submit busyLabel="Sending...">Send report</Submit>
        <a href={returnTo} className="button" data-close>
          Cancel
        </a>
      </div>
    </Form>
  );
}
