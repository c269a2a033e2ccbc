import type { ReactElement, ReactNode } from "react";
import { ActionButton, type ActionButtonProps } from "./action-button";

export interface ConfirmationProps extends Pick<ActionButtonProps, "action" | "fields"> {
  text?: ReactNode;
  confirmLabel?: string;
  /** Where Cancel leads when this is a page rather than a dialog. */
  cancelHref: string;
}

/** The body of an "Are you sure?" dialog or page. */
export function Confirmation(props: ConfirmationProps): ReactElement {
  const {
    text = "This action cannot be undone.",
    confirmLabel = "Confirm",
    cancelHref,
    ...button
  } = props;
  return (
    <>
      <p className="text-muted">{text}</p>
      <div className="mt-6 flex flex-wrap gap-3">
        <ActionButton {...button} className="button button-primary" busyLabel="Processing...">
          {confirmLabel}
        </ActionButton>
        <a href={cancelHref} className="button" data-close>
          Cancel
        </a>
      </div>
    </>
  );
}
