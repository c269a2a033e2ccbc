import type { FormEventHandler, ReactElement, ReactNode } from "react";
import { HiddenFields } from "~/ui/action-button";
import { Callout } from "~/ui/notice";
import { CONNECT_PATH } from "../paths";

export interface TieFormProps {
  memberId: number;
  /** From `useTieChanges`. */
  onSubmit: FormEventHandler<HTMLFormElement>;
  className?: string;
  /** Buttons named `intent`. */
  children: ReactNode;
}

/** The form behind every button that follows, connects or undoes either. */
export function TieForm({ memberId, children, ...form }: TieFormProps): ReactElement {
  return (
    <form method="post" action={CONNECT_PATH} {...form}>
      <HiddenFields fields={{ memberId }} />
      {children}
    </form>
  );
}

/** It sticks under the top bar, since the button that failed may be far down a list. */
export function TieFailure({ message }: { message?: string }): ReactElement | null {
  if (!message) return null;
  return (
    <div role="alert" className="sticky top-18 z-10">
      <Callout tone="error">{message}</Callout>
    </div>
  );
}
