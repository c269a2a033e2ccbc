import type { ReactElement } from "react";
import { ActionButton } from "~/ui/action-button";
import { CALENDAR_FEED_PATH } from "../paths";

export function CalendarFeedCard({ url }: { url: string | null }): ReactElement {
  const button = (intent: string, label: string): ReactElement => (
    <ActionButton action={CALENDAR_FEED_PATH} fields={{ intent }} className="button button-small">
      {label}
    </ActionButton>
  );

  return (
    <section className="card flex flex-col gap-3 p-5" aria-labelledby="calendar-feed">
      <h2 id="calendar-feed">Your sessions in your calendar</h2>
      <p className="text-sm text-muted">
        Subscribe to a private address in Google Calendar, Apple Calendar or Outlook. Anyone who has
        it can see your sessions and their join links, so replace it if it gets out.
      </p>
      {url && (
        <label className="label">
          Private address
          <input
            className="input mt-1.5 font-normal"
            readOnly
            value={url}
            onFocus={(event) => event.target.select()}
          />
        </label>
      )}
      <div className="flex flex-wrap gap-2">
        {url && (
          <a href={url.replace(/^https?/, "webcal")} className="button button-soft button-small">
            Subscribe
          </a>
        )}
        {button("replace-feed", url ? "Replace address" : "Make a private address")}
        {url && button("remove-feed", "Turn off")}
      </div>
    </section>
  );
}
