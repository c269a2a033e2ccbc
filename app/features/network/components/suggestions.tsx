import type { ReactElement } from "react";
import { profilePath } from "~/common/paths";
import { Avatar } from "~/ui/avatar";
import { CONNECT_PATH } from "../paths";
import type { Suggestion } from "../recommendations/suggestions.server";

/** For a side column. It has links only, which keeps the page that holds it light. */
export function Suggestions({ people }: { people: Suggestion[] }): ReactElement | null {
  if (people.length === 0) return null;

  return (
    <section className="card px-4 py-2">
      <div className="flex items-center justify-between gap-3">
        <h2 className="text-base">Creators to meet</h2>
        <a href={CONNECT_PATH} className="link py-3 text-sm" aria-label="See all recommendations">
          See all
        </a>
      </div>
      {people.map(({ id, name, avatarId, reason }) => (
        <a key={id} href={profilePath(id)} className="group flex items-center gap-3 py-2">
          <Avatar name={name} avatarId={avatarId} />
          <span className="min-w-0 text-sm text-muted">
            <bdi className="block truncate font-semibold text-ink group-hover:underline">
              {name}
            </bdi>{" "}
            {reason}
          </span>
        </a>
      ))}
    </section>
  );
}
