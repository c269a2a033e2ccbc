import { plural } from "~/common/numbers";
import { DAY } from "~/common/time";

export interface Signals {
  sharedCategories: number;
  mutualConnections: number;
  followers: number | null;
  activeAt: number;
  joinedAt: number;
}

const WEEK = 7 * DAY;
/** A point for reaching each. */
const AUDIENCE_STEPS = [1e3, 1e4, 1e5];
const LARGE_AUDIENCE = 1e4;

/**
 * What two members have in common outweighs fame. A newcomer outranks a large, active account that
 * has nothing in common with the viewer, so that members with empty profiles are still found.
 */
export function score(signals: Signals, now: number): number {
  const { sharedCategories, mutualConnections, followers, activeAt, joinedAt } = signals;
  const activity = now - activeAt < WEEK ? 2 : now - activeAt < 30 * DAY ? 1 : 0;

  return (
    5 * Math.min(sharedCategories, 3) +
    4 * Math.min(mutualConnections, 5) +
    AUDIENCE_STEPS.filter((step) => (followers ?? 0) >= step).length +
    activity +
    (now - joinedAt < WEEK ? 4 : 0)
  );
}

/** The strongest two reasons, in words. There is always one. */
export function explain(signals: Signals, sharedNames: string[], now: number): string {
  const { mutualConnections, followers, activeAt, joinedAt } = signals;
  const others = sharedNames.length > 2 ? ` and ${sharedNames.length - 2} more` : "";
  const shared = sharedNames.slice(0, 2).join(others ? ", " : " and ") + others;
  const isNew = now - joinedAt < WEEK;

  const reasons = [
    shared && `Also creates ${shared}`,
    mutualConnections > 0 && plural(mutualConnections, "mutual connection"),
    isNew && "Joined this week",
    (followers ?? 0) >= LARGE_AUDIENCE && "Has a large audience",
    !isNew && now - activeAt < WEEK && "Active this week",
  ].filter(Boolean);
  return reasons.slice(0, 2).join(" · ") || "Someone you have not met yet";
}
