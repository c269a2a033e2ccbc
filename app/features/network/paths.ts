export const CONNECT_PATH = "/dashboard/connect";

export const HUB_TABS = ["suggestions", "sent", "requests", "connections"] as const;
export type HubTab = (typeof HUB_TABS)[number];

export function hubPath(tab: HubTab): string {
  return `${CONNECT_PATH}?tab=${tab}`;
}
