import type { ReactElement } from "react";
import { plural } from "~/common/numbers";
import { timeAgo } from "~/common/time";
import { ActionButton } from "~/ui/action-button";
import { DialogLink } from "~/ui/dialog";
import { Callout } from "~/ui/notice";
import { useShell } from "~/ui/shell-context";
import { removeFeedPath } from "../paths";
import { REMOVE_FEED_TITLE, RemoveFeed } from "./remove-feed";

export interface NewsFeed {
  id: number;
  url: string;
  name: string;
  checkedAt: number;
  problem: string | null;
  headlines: number;
}

export function FeedList({ feeds }: { feeds: NewsFeed[] }): ReactElement {
  const { now } = useShell();
  return (
    <ul className="row-list">
      {feeds.map(({ id, url, name, checkedAt, problem, headlines }) => (
        <li key={id} className="flex flex-col gap-3 p-4">
          <div className="flex flex-wrap items-center gap-x-2 gap-y-3">
            <p className="row-text basis-64">
              <strong dir="auto">{name}</strong>
              <span>{url}</span>
              <span>{`${plural(headlines, "headline")} · checked ${timeAgo(checkedAt, now).toLowerCase()}`}</span>
            </p>
            <ActionButton
              fields={{ intent: "check", feedId: id }}
              className="button button-small"
              aria-label={`Check now: ${name}`}
              busyLabel="Checking..."
            >
              Check now
            </ActionButton>
            <DialogLink
              href={removeFeedPath(id)}
              title={REMOVE_FEED_TITLE}
              className="button button-small button-danger"
              label={
                <>
                  Remove<span className="sr-only"> {name}</span>
                </>
              }
            >
              <RemoveFeed id={id} name={name} />
            </DialogLink>
          </div>
          {problem && <Callout tone="error">{problem}</Callout>}
        </li>
      ))}
    </ul>
  );
}
