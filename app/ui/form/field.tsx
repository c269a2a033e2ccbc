import type { FieldMetadata } from "@conform-to/react";
import type { ReactElement, ReactNode } from "react";

/** The part of Conform's metadata that a control needs, whatever the field's type. */
export type AnyField = Pick<
  FieldMetadata,
  "id" | "name" | "key" | "errors" | "errorId" | "descriptionId"
> & {
  initialValue?: unknown;
  value?: unknown;
};

export interface FieldProps {
  field: AnyField;
  label: ReactNode;
  hint?: ReactNode;
}

export interface ControlAttributes {
  id: string;
  name: string;
  "aria-invalid"?: true;
  "aria-describedby"?: string;
}

export function controlAttributes({ field, hint }: Omit<FieldProps, "label">): ControlAttributes {
  const described = [field.errors && field.errorId, hint && field.descriptionId].filter(Boolean);
  return {
    id: field.id,
    name: field.name,
    "aria-invalid": field.errors ? true : undefined,
    "aria-describedby": described.join(" ") || undefined,
  };
}

export function initialText(field: AnyField): string | undefined {
  return typeof field.initialValue === "string" ? field.initialValue : undefined;
}

/** A label, a control, and the control's error and hint. */
export function Field({
  field,
  label,
  hint,
  children,
}: FieldProps & { children: ReactNode }): ReactElement {
  return (
    <div className="flex min-w-0 flex-col gap-1.5">
      <label htmlFor={field.id} className="label">
        {label}
      </label>
      {children}
      <FieldNotes field={field} hint={hint} />
    </div>
  );
}

export function FieldNotes({ field, hint }: Omit<FieldProps, "label">): ReactElement {
  return (
    <>
      {field.errors && (
        <p id={field.errorId} className="text-sm font-medium text-bad">
          <span className="sr-only">Error: </span>
          {field.errors[0]}
        </p>
      )}
      {hint && (
        <p id={field.descriptionId} className="text-sm text-muted">
          {hint}
        </p>
      )}
    </>
  );
}
