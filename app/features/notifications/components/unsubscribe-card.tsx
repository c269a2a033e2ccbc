import { Form } from "@remix-run/react";
import type { ReactElement } from "react";
import { Callout } from "~/ui/notice";
import { useShell } from "~/ui/shell-context";
import { PREFERENCES_PATH } from "../paths";

export function UnsubscribeCard({ isUnsubscribed }: { isUnsubscribed: boolean }): ReactElement {
  const { siteName } = useShell();

  return (
    <div className="page max-w-lg">
      <div className="card flex flex-col gap-4 p-6 md:p-8">
        <h1>Unsubscribe</h1>
        <div role="status">
          {isUnsubscribed ? (
            <Callout tone="success">
              You are unsubscribed. {siteName} will not email you about missed activity.
            </Callout>
          ) : (
            <p>Stop the emails that {siteName} sends about activity you missed?</p>
          )}
        </div>
        <p className="text-muted">Emails about your bookings and your account still arrive.</p>
        {!isUnsubscribed && (
          <Form method="post" replace className="contents">
            <button type="submit" className="button button-primary">
              Unsubscribe
            </button>
          </Form>
        )}
        <a href={PREFERENCES_PATH} className="button">
          Notification settings
        </a>
      </div>
    </div>
  );
}
