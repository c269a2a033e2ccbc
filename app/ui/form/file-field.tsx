import { useState, type ChangeEvent, type ComponentProps, type ReactElement } from "react";
import { tooLargeMessage } from "~/common/media";
import { controlAttributes, Field, type FieldProps } from "./field";

/** Its form needs `encType="multipart/form-data"`. With script, an oversized file is never sent. */
export function FileField(
  props: FieldProps & ComponentProps<"input"> & { mostBytes: number },
): ReactElement {
  const { field, label, hint, mostBytes, onChange, ...input } = props;
  const [problem, setProblem] = useState<string>();

  function check(event: ChangeEvent<HTMLInputElement>): void {
    const oversized = [...(event.target.files ?? [])].find((file) => file.size > mostBytes);
    setProblem(oversized && tooLargeMessage(oversized.name, mostBytes));
    if (oversized) event.target.value = "";
    onChange?.(event);
  }

  return (
    <Field field={field} label={label} hint={hint}>
      <input
        type="file"
        className="input"
        onChange={check}
        {...controlAttributes({ field, hint })}
        {...input}
      />
      {problem && (
        <p role="alert" className="text-sm font-medium text-bad">
          {problem}
        </p>
      )}
    </Field>
  );
}
