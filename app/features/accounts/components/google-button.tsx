import type { ReactElement } from "react";
import { HiddenFields } from "~/ui/action-button";
import { useShell } from "~/ui/shell-context";

/** A plain form, because the answer is a redirect to another site. */
export function GoogleButton({ returnTo }: { returnTo: string }): ReactElement {
  return (
    <form method="post" action="/auth/google" className="flex flex-col gap-3">
      <p className="flex items-center gap-3 text-sm text-muted before:flex-1 before:border-t after:flex-1 after:border-t">
        or
      </p>
      <HiddenFields fields={{ returnTo }} />
      <button type="submit" className="button">
        Continue with Google
      </button>
      <p className="text-center text-sm text-muted">
        By continuing with Google you accept the{" "}
        <a href="/policy" className="link">
          site’s policies
        </a>{" "}
        and confirm that you are {useShell().minimumAge} or older.
      </p>
    </form>
  );
}
