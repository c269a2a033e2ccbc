import type { ReactElement } from "react";
import { filterEntries, withFilters } from "../filters";
import type { Hub } from "../hub.server";
import { CONNECT_PATH, HUB_TABS, type HubTab } from "../paths";

export const TAB_TITLES: Record<HubTab, string> = {
  suggestions: "Recommendations For You",
  sent: "Sent Requests",
  requests: "Pending Requests",
  connections: "Connections",
};

/** On a phone each count sits above its title, so that all four fit without scrolling. */
export function HubTabs({ hub }: { hub: Hub }): ReactElement {
  return (
    <nav aria-label="Connect" className="flex border-b md:gap-1">
      {HUB_TABS.map((tab) => (
        <a
          key={tab}
          href={withFilters(CONNECT_PATH, [["tab", tab], ...filterEntries(hub.filters)])}
          className="tab max-md:flex-auto max-md:basis-[min-content] max-md:flex-col-reverse max-md:justify-end max-md:gap-1 max-md:px-0 max-md:pb-2 max-md:text-center max-md:text-xs max-md:leading-tight max-md:whitespace-normal max-[22rem]:text-[0.6875rem]"
          aria-current={tab === hub.tab ? "page" : undefined}
          data-replace
        >
          <span className="max-md:w-min">{TAB_TITLES[tab]}</span>{" "}
          <span
            className={
              tab === "requests" && hub.counts[tab] ? "badge bg-berry text-on-berry" : "badge"
            }
          >
            {hub.counts[tab]}
          </span>
        </a>
      ))}
    </nav>
  );
}
