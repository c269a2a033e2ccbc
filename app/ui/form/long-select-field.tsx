import type { ComponentProps, ReactElement } from "react";
import type { Choice } from "./choice-fields";
import { controlAttributes, Field, initialText, type FieldProps } from "./field";

const escaped = (text: string): string =>
  text.replace(/[&<"]/g, (character) => `&#${character.charCodeAt(0)};`);

const markupOf = new WeakMap<readonly Choice[], string>();

function optionsMarkup(choices: readonly Choice[], chosen: string = ""): string {
  const markup =
    markupOf.get(choices) ??
    choices
      .map(({ value, label }) => `<option value="${escaped(value)}">${escaped(label)}</option>`)
      .join("");
  markupOf.set(choices, markup);
  return markup.replace(`<option value="${escaped(chosen)}"`, '$& selected=""');
}

/** For a hundred choices or more, where an element for each would cost as much as a whole page. */
export function LongSelectField(
  props: FieldProps & ComponentProps<"select"> & { choices: readonly Choice[] },
): ReactElement {
  const { field, label, hint, choices, ...select } = props;
  return (
    <Field field={field} label={label} hint={hint}>
      <select
        key={field.key}
        className="input"
        dangerouslySetInnerHTML={{ __html: optionsMarkup(choices, initialText(field)) }}
        {...controlAttributes({ field, hint })}
        {...select}
      />
    </Field>
  );
}
