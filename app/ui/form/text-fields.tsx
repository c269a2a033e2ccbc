import type { ComponentProps, ReactElement } from "react";
import { useHydrated } from "remix-utils/use-hydrated";
import { countCharacters, tidyText } from "~/common/text";
import { controlAttributes, Field, initialText, type FieldProps } from "./field";

export function TextField({
  field,
  label,
  hint,
  ...input
}: FieldProps & ComponentProps<"input">): ReactElement {
  return (
    <Field field={field} label={label} hint={hint}>
      <input
        key={field.key}
        type="text"
        dir="auto"
        className="input"
        defaultValue={initialText(field)}
        {...controlAttributes({ field, hint })}
        {...input}
      />
    </Field>
  );
}

export function EmailField(props: FieldProps & ComponentProps<"input">): ReactElement {
  return (
    <TextField
      type="email"
      dir="ltr"
      autoComplete="email"
      autoCapitalize="none"
      spellCheck={false}
      {...props}
    />
  );
}

export function PasswordField(
  props: FieldProps & { autoComplete: "current-password" | "new-password" },
): ReactElement {
  return <TextField type="password" dir="ltr" {...props} />;
}

/** `most` adds a running count. It is not `maxLength`, which would cut pasted text short. */
export function TextAreaField(
  props: FieldProps & ComponentProps<"textarea"> & { most?: number },
): ReactElement {
  const { field, label, hint, most, ...textarea } = props;
  const hydrated = useHydrated();
  const count = most && hydrated ? countCharacters(tidyText(String(field.value ?? ""))) : undefined;

  return (
    <Field field={field} label={label} hint={hint}>
      <textarea
        key={field.key}
        rows={4}
        dir="auto"
        className="input"
        defaultValue={initialText(field)}
        {...controlAttributes({ field, hint })}
        {...textarea}
      />
      {most && (
        <p
          className={`text-right text-xs tabular-nums ${(count ?? 0) > most ? "font-bold text-bad" : "text-muted"}`}
        >
          {count === undefined ? `Up to ${most} characters` : `${count}/${most}`}
        </p>
      )}
    </Field>
  );
}
