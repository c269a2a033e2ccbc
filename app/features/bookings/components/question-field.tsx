import type { ReactElement } from "react";
import type { Question } from "~/features/mentoring/schema";
import { CheckboxField, ChoiceGroup, SelectField } from "~/ui/form/choice-fields";
import type { FieldProps } from "~/ui/form/field";
import { EmailField, TextAreaField, TextField } from "~/ui/form/text-fields";

export function QuestionField({
  question,
  ...rest
}: Omit<FieldProps, "label"> & { question: Question }): ReactElement {
  const { type, required, options } = question;
  const props = { ...rest, label: required ? question.label : `${question.label} (optional)` };
  const choices = options.map((option) => ({ value: option, label: option }));

  switch (type) {
    case "text":
      return <TextField {...props} />;
    case "textarea":
      return <TextAreaField {...props} rows={3} />;
    case "email":
      return <EmailField {...props} />;
    case "tel":
      return <TextField {...props} type="tel" dir="ltr" autoComplete="tel" />;
    case "select":
      return <SelectField {...props} choices={[{ value: "", label: "Choose one" }, ...choices]} />;
    case "radio":
    case "checkbox":
      return choices.length > 0 ? (
        <ChoiceGroup {...props} type={type} choices={choices} />
      ) : (
        <CheckboxField {...props} />
      );
  }
}
