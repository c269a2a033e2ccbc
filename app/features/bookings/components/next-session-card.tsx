import type { ReactElement } from "react";
import { formatDateTime, zoneLabel } from "~/common/time";
import { useShell } from "~/ui/shell-context";
import type { NextSession } from "../next-session.server";
import { sessionPath } from "../paths";

export function NextSessionCard({ session }: { session: NextSession | null }): ReactElement | null {
  const { now, timeZone } = useShell();
  if (!session) return null;
  const { id, topic, withName, startsAt } = session;

  return (
    <a href={sessionPath(id)} className="card block p-4 text-sm hover:border-berry">
      <h2 className="text-base">{startsAt <= now ? "Session under way" : "Your next session"}</h2>
      <p className="prose-text mt-1" dir="auto">{`${topic}, with ${withName}`}</p>
      <p className="mt-2 font-semibold text-berry">{formatDateTime(startsAt, timeZone)}</p>
      <p className="text-xs text-muted">{zoneLabel(startsAt, timeZone)}</p>
    </a>
  );
}
