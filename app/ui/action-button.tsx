import { Form, useNavigation } from "@remix-run/react";
import type { ReactElement, ReactNode } from "react";
import { AuthenticityTokenInput } from "remix-utils/csrf/react";

export interface ActionButtonProps {
  action?: string;
  /** Hidden fields, such as `intent`, an id and `returnTo`. */
  fields?: Record<string, string | number>;
  className?: string;
  /** Needed when the content alone does not say what the button acts on. */
  "aria-label"?: string;
  busyLabel?: string;
  children: ReactNode;
}

/** A button that posts, with no fields to fill in. Its action answers with `press`. */
export function ActionButton(props: ActionButtonProps): ReactElement {
  const { action, fields = {}, className = "button", busyLabel, children, ...rest } = props;
  const { formData } = useNavigation();
  const busy =
    formData &&
    Object.entries(fields).every(([name, value]) => formData.get(name) === String(value));

  return (
    <Form method="post" action={action} preventScrollReset className="contents">
      <HiddenFields fields={fields} />
      <button type="submit" className={className} {...rest}>
        {(busy && busyLabel) || children}
      </button>
    </Form>
  );
}

/** The CSRF token and other fixed values, for any form that posts. */
export function HiddenFields({
  fields = {},
}: {
  fields?: Record<string, string | number | undefined>;
}): ReactElement {
  return (
    <>
      <AuthenticityTokenInput />
      {Object.entries(fields).map(
        ([name, value]) =>
          value !== undefined && <input key={name} type="hidden" name={name} value={value} />,
      )}
    </>
  );
}
