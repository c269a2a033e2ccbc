import type { ComponentProps, ReactElement } from "react";
import { controlAttributes, Field, FieldNotes, initialText, type FieldProps } from "./field";

export interface Choice {
  value: string;
  label: string;
  hint?: string;
}

export function SelectField(
  props: FieldProps & ComponentProps<"select"> & { choices: readonly Choice[] },
): ReactElement {
  const { field, label, hint, choices, ...select } = props;
  return (
    <Field field={field} label={label} hint={hint}>
      <select
        key={field.key}
        className="input"
        defaultValue={initialText(field)}
        {...controlAttributes({ field, hint })}
        {...select}
      >
        {choices.map((choice) => (
          <option key={choice.value} value={choice.value}>
            {choice.label}
          </option>
        ))}
      </select>
    </Field>
  );
}

export function CheckboxField({ field, label, hint }: FieldProps): ReactElement {
  return (
    <div className="flex gap-3">
      <input
        key={field.key}
        type="checkbox"
        className="mt-2.5 size-6 shrink-0"
        defaultChecked={field.initialValue === "on"}
        {...controlAttributes({ field, hint })}
      />
      <div className="min-w-0">
        <label htmlFor={field.id} className="block py-2.5">
          {label}
        </label>
        <div className="-mt-1.5 empty:hidden">
          <FieldNotes field={field} hint={hint} />
        </div>
      </div>
    </div>
  );
}

export interface ChoiceGroupProps extends FieldProps {
  type: "radio" | "checkbox";
  choices: readonly Choice[];
  /** Chips wrap in rows. A list has room for each choice's hint. */
  look?: "chips" | "list";
}

export function ChoiceGroup({
  field,
  label,
  hint,
  type,
  choices,
  look = "chips",
}: ChoiceGroupProps): ReactElement {
  const { id, name, "aria-describedby": describedBy } = controlAttributes({ field, hint });
  const chosen = [field.initialValue].flat();
  const chips = look === "chips";

  return (
    <fieldset key={field.key} aria-describedby={describedBy} className="flex flex-col gap-2">
      <legend className="label mb-2">{label}</legend>
      <FieldNotes field={field} hint={hint} />
      <div className={chips ? "flex flex-wrap gap-2" : "flex flex-col gap-2"}>
        {choices.map((choice, index) => (
          <label
            key={choice.value}
            className={
              chips
                ? "chip"
                : "flex cursor-pointer gap-3 rounded-[10px] border p-3 has-checked:border-berry has-checked:bg-berry-soft"
            }
          >
            <input
              id={index === 0 ? id : undefined}
              type={type}
              name={name}
              value={choice.value}
              defaultChecked={chosen.includes(choice.value)}
              className={chips ? undefined : "mt-0.5 size-5 shrink-0"}
            />
            <span dir="auto">
              {choice.label}
              {choice.hint && <span className="block text-sm text-muted">{choice.hint}</span>}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
