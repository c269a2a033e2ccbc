import type { ReactElement } from "react";
import { ChoiceGroup } from "~/ui/form/choice-fields";
import type { AnyField } from "~/ui/form/field";
import { TextField } from "~/ui/form/text-fields";
import { CATEGORIES, distinctCategories } from "../categories";

export interface CategoryPickerProps {
  fields: { categories: AnyField; customCategories: AnyField };
  /** The member's saved categories, so that their own appear beside the listed ones. */
  saved: string[];
}

export function CategoryPicker({ fields, saved }: CategoryPickerProps): ReactElement {
  const choices = distinctCategories([...CATEGORIES, ...saved]).map((name) => ({
    value: name,
    label: name,
  }));

  return (
    <>
      <ChoiceGroup field={fields.categories} label="Categories" type="checkbox" choices={choices} />
      <TextField
        field={fields.customCategories}
        label="Add a custom category"
        hint="Put commas between several, as in Kathak, Street Food."
        autoComplete="off"
      />
    </>
  );
}
