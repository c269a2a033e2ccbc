import { useRef, type FormEvent, type ReactElement } from "react";
import { EmptyState, type EmptyStateProps } from "~/ui/empty-state";
import { LoadMore, usePagedList } from "~/ui/load-more";
import { filterEntries } from "../filters";
import type { Hub } from "../hub.server";
import { CONNECT_PATH } from "../paths";
import { ActiveFilters, FiltersButton } from "./hub-filters";
import { TAB_TITLES } from "./hub-tabs";
import { PersonCard } from "./person-card";
import { TieFailure } from "./tie-form";
import { useLiveTies } from "./use-live-ties";
import { useTieChanges } from "./use-tie-changes";

export function HubList({ hub }: { hub: Hub }): ReactElement {
  const { tab, filters } = hub;
  const list = usePagedList(hub, ({ page }) => page);
  const { changes, ahead, failure, onSubmit } = useTieChanges(hub);
  const changedElsewhere = useLiveTies();
  const heading = useRef<HTMLHeadingElement>(null);

  // Only the first page is reloaded, so a changed member further down is taken to have left the list.
  const gone = new Set([...changedElsewhere, ...changes.map(({ memberId }) => memberId)]);
  for (const { id } of hub.page.items) gone.delete(id);
  for (const { memberId } of ahead) gone.add(memberId);
  const people = list.items.filter(({ id }) => !gone.has(id));

  /** The card is about to go, and would take the focus with it. */
  function submitCard(event: FormEvent<HTMLFormElement>): void {
    const card = event.currentTarget.closest("li");
    const neighbour = card?.nextElementSibling ?? card?.previousElementSibling;
    (neighbour?.querySelector("a") ?? heading.current)?.focus({ preventScroll: true });
    onSubmit(event);
  }

  const suggesting = tab === "suggestions";
  return (
    <>
      <div className="flex min-h-11 flex-wrap items-center justify-between gap-x-3 gap-y-2">
        <h2 ref={heading} tabIndex={-1} className="outline-none">
          {TAB_TITLES[tab]}
        </h2>
        {suggesting && <FiltersButton filters={filters} />}
      </div>
      {suggesting && <ActiveFilters filters={filters} />}
      <TieFailure message={failure} />
      {people.length > 0 && (
        <ul className="grid gap-3 sm:grid-cols-2 md:gap-4 lg:grid-cols-3">
          {people.map((person) => (
            <PersonCard key={person.id} person={person} tab={tab} onSubmit={submitCard} />
          ))}
        </ul>
      )}
      {people.length === 0 &&
        (list.nextHref ? (
          <p className="text-center text-muted">
            No match so far. There are more members to look through.
          </p>
        ) : (
          <EmptyState icon="users" title="No users found." {...nextStep(hub)} />
        ))}
      <LoadMore
        list={list}
        hint="Scroll to load more"
        failure={suggesting ? "Failed to load recommendations." : undefined}
      />
    </>
  );
}

function nextStep({ tab, filters }: Hub): Pick<EmptyStateProps, "children" | "action"> {
  if (tab !== "suggestions") {
    const children = {
      sent: "Requests that you send wait here until they are answered.",
      requests: "When someone asks to connect, you can accept or reject it here.",
      connections: "Connections can message you freely and see the posts you share only with them.",
    }[tab];
    return { children, action: { href: CONNECT_PATH, label: "Find creators" } };
  }
  return filterEntries(filters).length > 0
    ? {
        children: "Nobody new matches all of these filters.",
        action: { href: CONNECT_PATH, label: "Clear the filters" },
      }
    : {
        children: "There is nobody new to recommend. Creators appear here as they join.",
        action: { href: "/dashboard/profile/search", label: "Search for someone" },
      };
}
