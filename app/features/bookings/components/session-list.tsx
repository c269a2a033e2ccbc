import { useFetcher } from "@remix-run/react";
import { useEffect, type ReactElement } from "react";
import { dayOf, fullDateLabel, weekdayOf } from "~/common/calendar-days";
import { profilePath } from "~/common/paths";
import { localDate, MONTH_NAMES, WEEKDAY_NAMES } from "~/common/time";
import { Avatar } from "~/ui/avatar";
import { DialogLink } from "~/ui/dialog";
import { useShell, useViewer, type ShellViewer } from "~/ui/shell-context";
import { otherSide } from "../lifecycle";
import type { SessionRow } from "../list-sessions.server";
import { sessionPath } from "../paths";
import type { SessionDetails } from "../session-details.server";
import { ROLE_TAGS, timeRange } from "../wording";
import { SessionBody } from "./session-body";
import { StateBadge } from "./state-badge";

export function SessionList({ sessions }: { sessions: SessionRow[] }): ReactElement {
  const { timeZone } = useShell();
  const viewer = useViewer();

  return (
    <ul className="card divide-y">
      {sessions.map((session) => (
        <SessionItem key={session.id} session={session} viewer={viewer} timeZone={timeZone} />
      ))}
    </ul>
  );
}

function SessionItem({
  session,
  viewer,
  timeZone,
}: {
  session: SessionRow;
  viewer: ShellViewer;
  timeZone: string;
}): ReactElement {
  const { id, role, topic, otherName, otherUsername } = session;
  const date = localDate(session.startsAt, timeZone);

  return (
    <li className="grid grid-cols-[3.25rem_minmax(0,1fr)] gap-x-4 gap-y-3 p-4 sm:grid-cols-[3.25rem_minmax(0,1fr)_auto] sm:items-center">
      <p
        role="img"
        aria-label={fullDateLabel(date)}
        className="self-start rounded-[10px] bg-berry-soft py-1.5 text-center text-xs font-semibold text-berry"
      >
        {WEEKDAY_NAMES[weekdayOf(dayOf(date))]?.slice(0, 3)}
        <span className="block font-display text-xl leading-6">{Number(date.slice(8))}</span>
        {`${MONTH_NAMES[Number(date.slice(5, 7)) - 1]?.slice(0, 3)} ’${date.slice(2, 4)}`}
      </p>
      <div>
        <h2 className="prose-text text-base" dir="auto">
          {topic}
        </h2>
        <p className="flex flex-wrap items-center gap-x-2 text-sm text-muted tabular-nums">
          {timeRange(session, timeZone)} <StateBadge state={session.state} />
        </p>
        <div className="mt-2 flex items-center gap-1">
          <a
            href={profilePath(viewer.id)}
            aria-label={`You, ${ROLE_TAGS[role]}`}
            className="relative flex"
          >
            <Avatar name={viewer.name} avatarId={viewer.avatarId} size="sm" />
            <span className="absolute inset-x-0 -bottom-2 rounded-full border bg-card text-center text-[0.625rem] leading-3 font-semibold">
              You
            </span>
          </a>
          <a
            href={profilePath(session.otherId)}
            className="flex min-w-0 items-center gap-2 text-xs text-muted"
          >
            <Avatar name={otherName} avatarId={session.otherAvatarId} size="sm" />
            <span className="min-w-0">
              <span className="block truncate text-sm font-medium text-ink">
                {otherUsername ? `${otherName} · @${otherUsername}` : otherName}
              </span>{" "}
              {ROLE_TAGS[otherSide(role)]}
            </span>
          </a>
        </div>
      </div>
      <DialogLink
        href={sessionPath(id)}
        title="Session details"
        size="default"
        label={
          <>
            View details<span className="sr-only">{`: ${topic}`}</span>
          </>
        }
        className="button button-small max-sm:col-start-2 max-sm:justify-self-start"
      >
        <FetchedDetails id={id} />
      </DialogLink>
    </li>
  );
}

function FetchedDetails({ id }: { id: number }): ReactElement {
  const { load, data } = useFetcher<SessionDetails>();
  useEffect(() => load(`${sessionPath(id)}?index`), [load, id]);

  return data ? (
    <SessionBody session={data} />
  ) : (
    <p role="status" className="py-16 text-center text-muted">
      Loading...
    </p>
  );
}
