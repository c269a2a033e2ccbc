import type { ReactElement } from "react";
import { profilePath } from "~/common/paths";
import { Avatar } from "~/ui/avatar";
import type { ListPage } from "~/ui/load-more";
import { useViewer } from "~/ui/shell-context";
import type { FollowRow } from "../lists.server";
import { FollowButton, isFollowing } from "./follow-button";
import { TieFailure, TieForm } from "./tie-form";
import { useTieChanges } from "./use-tie-changes";

export function FollowList({ list }: { list: ListPage<FollowRow> }): ReactElement {
  const viewer = useViewer();
  const { changes, failure, onSubmit } = useTieChanges(list);

  return (
    <>
      <TieFailure message={failure} />
      <ul className="card divide-y px-4">
        {list.items.map(({ id, name, username, avatarId, city, followed }) => (
          <li key={id} className="flex items-center gap-3 py-3">
            <a href={profilePath(id)} className="flex min-h-11 min-w-0 flex-1 items-center gap-3">
              <Avatar name={name} avatarId={avatarId} />
              <span className="min-w-0 text-sm text-muted">
                <bdi className="block text-base leading-snug font-semibold text-ink">{name}</bdi>{" "}
                {[username && `@${username}`, city].filter(Boolean).join(" · ")}
              </span>
            </a>
            {id !== viewer.id && (
              <TieForm memberId={id} onSubmit={onSubmit}>
                <FollowButton
                  name={name}
                  following={isFollowing(id, followed, changes)}
                  className="button button-small w-24 px-0"
                />
              </TieForm>
            )}
          </li>
        ))}
      </ul>
    </>
  );
}
