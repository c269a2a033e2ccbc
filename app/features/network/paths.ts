import { profilePath, withQuery } from "~/common/paths";

/** It also takes every post that follows, connects or undoes either. */
export const CONNECT_PATH = "/dashboard/connect";
export const FILTERS_PATH = "/dashboard/connect/filters";

export const HUB_TABS = ["suggestions", "sent", "requests", "connections"] as const;
export type HubTab = (typeof HUB_TABS)[number];

export function hubPath(tab: HubTab): string {
  return `${CONNECT_PATH}?tab=${tab}`;
}

export function removeConnectionPath(memberId: number, returnTo: string): string {
  return withQuery(`${CONNECT_PATH}/remove/${memberId}`, { returnTo });
}

export const FOLLOW_LISTS = ["followers", "following"] as const;
export type FollowListName = (typeof FOLLOW_LISTS)[number];

export function followListPath(memberId: number, list: FollowListName): string {
  return `${profilePath(memberId)}/${list}`;
}
