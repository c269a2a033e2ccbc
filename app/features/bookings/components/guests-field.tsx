import type { ReactElement } from "react";
import type { FieldProps } from "~/ui/form/field";
import { TextField } from "~/ui/form/text-fields";
import { MOST_GUESTS } from "../terms";

export function GuestsField({
  sendsMail,
  ...props
}: FieldProps & { sendsMail: boolean }): ReactElement {
  const delivery = sendsMail
    ? "Each gets the join link once the session is confirmed."
    : "This site does not send mail, so share the join link with them yourself.";

  return (
    <TextField
      {...props}
      dir="ltr"
      inputMode="email"
      autoComplete="off"
      autoCapitalize="none"
      spellCheck={false}
      hint={`Up to ${MOST_GUESTS} email addresses, separated by commas. ${delivery}`}
    />
  );
}
