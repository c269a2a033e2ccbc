import type { ReactElement } from "react";
import { profilePath } from "~/common/paths";
import { timeAgo } from "~/common/time";
import { hashtagPath } from "~/features/posts/paths";
import { Avatar } from "~/ui/avatar";
import { Icon } from "~/ui/icon";
import { useShell } from "~/ui/shell-context";
import type { FoundHashtag, FoundPerson } from "../results";

export function PeopleList({ people }: { people: FoundPerson[] }): ReactElement {
  return (
    <ul className="row-list">
      {people.map(({ id, name, username, avatarId, city, bio, followed }) => (
        <li key={id}>
          <a href={profilePath(id)}>
            <Avatar name={name} avatarId={avatarId} />
            <span className="row-text">
              <strong dir="auto">{name}</strong>
              <span>{[username && `@${username}`, city].filter(Boolean).join(" · ")}</span>
              {bio && (
                <span className="line-clamp-1" dir="auto">
                  {bio}
                </span>
              )}
            </span>
            {followed > 0 && <span className="badge">Following</span>}
          </a>
        </li>
      ))}
    </ul>
  );
}

export function HashtagList({ hashtags }: { hashtags: FoundHashtag[] }): ReactElement {
  const { now } = useShell();
  return (
    <ul className="row-list">
      {hashtags.map(({ tag, usedAt }) => (
        <li key={tag}>
          <a href={hashtagPath(tag)}>
            <span className="row-icon">
              <Icon name="hash" />
            </span>
            <span className="row-text">
              <strong dir="auto">{`#${tag}`}</strong>
              <span>{`Last used ${timeAgo(usedAt, now).toLowerCase()}`}</span>
            </span>
          </a>
        </li>
      ))}
    </ul>
  );
}

export function HashtagChips({ hashtags }: { hashtags: FoundHashtag[] }): ReactElement {
  return (
    <div className="flex flex-wrap gap-2">
      {hashtags.map(({ tag }) => (
        <a key={tag} href={hashtagPath(tag)} className="chip wrap-anywhere" dir="auto">
          {`#${tag}`}
        </a>
      ))}
    </div>
  );
}
