import { useLoaderData, useLocation } from "@remix-run/react";
import type { ReactElement } from "react";
import { zoneLabel } from "~/common/time";
import { SessionFilterPanel } from "~/features/bookings/components/session-filter-panel";
import { SessionList } from "~/features/bookings/components/session-list";
import { useLiveSessions } from "~/features/bookings/components/use-live-sessions";
import { listSessions } from "~/features/bookings/list-sessions.server";
import {
  isOnlyUpcoming,
  readSessionFilters,
  type SessionFilters,
} from "~/features/bookings/session-filters";
import { MentoringTabs } from "~/features/mentoring/components/mentoring-tabs";
import { DIRECTORY_PATH, LIVE_SETTINGS_PATH, MY_SESSION_PATH } from "~/features/mentoring/paths";
import { memberLoader } from "~/http/loader.server";
import { ERROR_PREFIX, type PageHandle } from "~/ui/document-title";
import { EmptyState } from "~/ui/empty-state";
import { LoadMore, usePagedList } from "~/ui/load-more";
import { PageHeader } from "~/ui/page-header";
import { useShell } from "~/ui/shell-context";

export const handle: PageHandle<{ filters: SessionFilters }> = {
  title: ({ filters }) => `${filters.missing ? ERROR_PREFIX : ""}My Session`,
};

export const loader = memberLoader(async ({ services, viewer, url }) => {
  const query = new URLSearchParams(url.search);
  const filters = readSessionFilters(query);
  const { items, next } = await listSessions(services.db, viewer, filters, {
    now: services.now(),
    after: query.get("after"),
  });

  query.set("after", next ?? "");
  return { filters, items, nextHref: next && `${MY_SESSION_PATH}?${query}` };
});

export default function MySession(): ReactElement {
  const data = useLoaderData<typeof loader>();
  const { filters } = data;
  const list = usePagedList(data, (page) => page);
  const { now, timeZone } = useShell();
  useLiveSessions();

  return (
    <div className="page">
      <PageHeader title="My Session" back={{ href: "/dashboard", label: "Back to Home" }} />
      <MentoringTabs />
      <SessionFilterPanel key={useLocation().search} filters={filters} />

      {list.items.length > 0 && <SessionList sessions={list.items} />}
      {list.items.length === 0 &&
        (isOnlyUpcoming(filters) && !filters.type && !filters.from ? (
          <EmptyState
            icon="calendar"
            title="No sessions found."
            action={{ href: DIRECTORY_PATH, label: "Find a mentor" }}
          >
            Sessions that you book, and those that others book with you, appear here.
          </EmptyState>
        ) : (
          <EmptyState
            icon="calendar-x"
            title="No sessions found for selected filters."
            action={{ href: MY_SESSION_PATH, label: "Show upcoming sessions" }}
          />
        ))}
      <LoadMore list={list} />

      <p className="text-center text-sm text-muted">
        Times are in {zoneLabel(now, timeZone)}.{" "}
        <a href={LIVE_SETTINGS_PATH} className="link">
          Time zone and calendars
        </a>
      </p>
    </div>
  );
}

export function ErrorBoundary(): ReactElement {
  const { pathname, search } = useLocation();
  return (
    <div className="page">
      <PageHeader title="My Session" />
      <EmptyState
        icon="circle-alert"
        title="Failed to fetch sessions"
        action={{ href: pathname + search, label: "Retry" }}
      >
        Please check your internet connection and try again.
      </EmptyState>
    </div>
  );
}
