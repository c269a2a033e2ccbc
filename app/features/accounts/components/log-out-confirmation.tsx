import type { ReactElement } from "react";
import { Confirmation } from "~/ui/confirmation";

export const LOG_OUT_TITLE = "Log out?";

export function LogOutConfirmation(): ReactElement {
  return (
    <Confirmation
      action="/auth/logout"
      text="Are you sure you want to log out?"
      confirmLabel="Log out"
      cancelHref="/dashboard"
    />
  );
}
