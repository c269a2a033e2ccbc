import type { ReactElement } from "react";
import type { TieChange } from "./use-tie-changes";

/** What the last of these changes made of following the member, or else `stored`. */
export function isFollowing(memberId: number, stored: boolean, changes: TieChange[]): boolean {
  const last = changes.findLast(
    (change) => change.memberId === memberId && ["follow", "unfollow"].includes(change.intent),
  );
  return last ? last.intent === "follow" : stored;
}

export interface FollowButtonProps {
  name: string;
  following: boolean;
  className: string;
}

/** Goes inside a `TieForm`. It sets a state rather than toggling one, so a repeat is harmless. */
export function FollowButton({ name, following, className }: FollowButtonProps): ReactElement {
  return (
    <button
      name="intent"
      value={following ? "unfollow" : "follow"}
      className={following ? className : `${className} button-soft`}
      aria-label={following ? `Following ${name}: unfollow` : `Follow ${name}`}
    >
      {following ? "Following" : "Follow"}
    </button>
  );
}
