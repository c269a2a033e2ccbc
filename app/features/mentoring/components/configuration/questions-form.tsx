import type { ReactElement, ReactNode } from "react";
import { CheckboxField, SelectField } from "~/ui/form/choice-fields";
import type { AnyField } from "~/ui/form/field";
import { TextAreaField, TextField } from "~/ui/form/text-fields";
import { useOperationForm } from "~/ui/form/use-operation-form";
import { BUILT_IN_FIELDS, QUESTION_TYPES, repeatsBuiltInField } from "../../configuration";
import type { ConfigurationPage } from "../../configuration-page.server";
import { bookingFormSchema, LONGEST_MESSAGE, MOST_QUESTIONS } from "../../forms/sections";
import { RevisionInput } from "../revision-input";
import { RowList } from "./row-list";
import { SectionForm } from "./section-form";

const TYPES = Object.entries(QUESTION_TYPES).map(([value, label]) => ({ value, label }));

export function QuestionsForm({ mentor, revision }: ConfigurationPage): ReactElement {
  const { bookingForm } = mentor;
  const questions = bookingForm.questions.map(({ id, options, ...question }) => ({
    ...question,
    options: options.join("\n"),
  }));
  const form = useOperationForm(bookingFormSchema, {
    intent: "form",
    defaultValue: { ...bookingForm, questions, revision },
  });
  const { fields } = form;

  return (
    <SectionForm form={form}>
      <RevisionInput form={form} latest={revision} />
      <TextAreaField
        field={fields.customMessage}
        label="Custom message"
        hint="Shown above the form when someone books you."
        rows={3}
        most={LONGEST_MESSAGE}
      />

      <div>
        <p className="label mb-2">Always asked</p>
        <ul className="grid grid-cols-2 gap-2">
          {BUILT_IN_FIELDS.map((name) => (
            <li
              key={name}
              className="flex flex-wrap items-center justify-between gap-1 rounded-[10px] bg-soft px-3 py-2 text-sm"
            >
              {name} <span className="badge bg-card">Default</span>
            </li>
          ))}
        </ul>
      </div>

      <RowList
        field={fields.questions}
        label="Your questions"
        hint="A question left empty is ignored."
        most={MOST_QUESTIONS}
        rowName="question"
        addLabel="Add question"
        newRow={{ type: "text", enabled: "on" }}
        canReorder
      >
        {(row, buttons, index) => (
          <QuestionFields fields={row.getFieldset()} buttons={buttons} number={index + 1} />
        )}
      </RowList>

      <CheckboxField
        field={fields.collectPaymentUpfront}
        label="Collect payment upfront"
        hint="When this is off, a paid session is booked first and its payment stays due."
      />
    </SectionForm>
  );
}

function QuestionFields(props: {
  fields: Record<"label" | "type" | "options" | "required" | "enabled", AnyField>;
  buttons: ReactNode;
  number: number;
}): ReactElement {
  const { fields, buttons, number } = props;
  const isHidden = repeatsBuiltInField(String(fields.label.value ?? "").trim());

  return (
    <div
      role="group"
      aria-label={`Question ${number} settings`}
      className="group relative flex flex-col gap-3 rounded-[10px] border p-3 pb-1 max-sm:pt-4"
    >
      <div className="grid gap-3 sm:grid-cols-[1fr_11rem]">
        <TextField
          field={fields.label}
          label={`Question ${number}`}
          hint={isHidden ? "This repeats a default field, so seekers will not see it." : undefined}
          autoComplete="off"
        />
        <SelectField field={fields.type} label="Answer type" choices={TYPES} />
      </div>
      <div className="hidden group-has-[:is([value=select],[value=radio],[value=checkbox]):checked]:block">
        <TextAreaField
          field={fields.options}
          label="Options"
          hint="One on each line. A checkbox with no options is a single tick box."
          rows={3}
        />
      </div>
      <div className="flex flex-wrap items-center gap-x-5">
        <CheckboxField field={fields.required} label="Required" />
        <CheckboxField field={fields.enabled} label="Enabled" />
        <div className="top-0 right-1 max-sm:absolute sm:-mr-2 sm:ml-auto">{buttons}</div>
      </div>
    </div>
  );
}
