import { useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { withQuery } from "~/common/paths";
import { DAY } from "~/common/time";
import { EmptyState, type EmptyStateProps } from "~/ui/empty-state";
import { Icon } from "~/ui/icon";
import { LoadMore, usePagedList } from "~/ui/load-more";
import { PageHeader } from "~/ui/page-header";
import { useShell } from "~/ui/shell-context";
import { FILTER_CHIPS, type Filter } from "../filters";
import type { Notification, NotificationList } from "../notification";
import { NOTIFICATIONS_PATH, PREFERENCES_PATH } from "../paths";
import { MarkAllButton, MarkingForm } from "./marking-form";
import { NotificationRow } from "./notification-row";
import { useFreshPage, useReadMarks } from "./use-live-list";

const FIND_CREATORS = { href: "/dashboard/connect", label: "Find creators" };

const WHEN_EMPTY: Record<Filter, Omit<EmptyStateProps, "title">> = {
  all: {
    icon: "bell",
    children: "Likes, comments, connections and bookings show up here.",
    action: FIND_CREATORS,
  },
  unread: {
    icon: "check-check",
    children: "You have read everything.",
    action: { href: NOTIFICATIONS_PATH, label: "See all notifications" },
  },
  posts: {
    icon: "heart",
    children: "Likes, comments, mentions and reshares show up here.",
    action: { href: "/dashboard/create", label: "Create a post" },
  },
  connections: {
    icon: "users",
    children: "Requests, new connections and new followers show up here.",
    action: FIND_CREATORS,
  },
  bookings: {
    icon: "calendar",
    children: "News of your live sessions shows up here.",
    action: { href: "/dashboard/seek-guidance", label: "Find a mentor" },
  },
};

const PERIODS = [
  { title: "Last 24 hours", from: -Infinity, to: DAY },
  { title: "Last 7 days", from: DAY, to: 7 * DAY },
  { title: "Earlier", from: 7 * DAY, to: Infinity },
];

function listPath(filter: Filter, before?: string): string {
  return withQuery(NOTIFICATIONS_PATH, { filter: filter === "all" ? null : filter, before });
}

export function NotificationsPage({ loaded }: { loaded: NotificationList }): ReactElement {
  const [query] = useSearchParams();
  const filter = (query.get("filter") ?? "all") as Filter;
  const firstPage = useFreshPage(loaded);
  const list = usePagedList(firstPage, (page) => ({
    items: page.notifications,
    nextHref: page.next_cursor && listPath(filter, page.next_cursor),
  }));
  const notifications = useReadMarks(list.items);

  return (
    <MarkingForm notifications={notifications} className="page">
      <div className="-mb-3">
        <PageHeader title="Notifications">
          <a href={PREFERENCES_PATH} className="icon-button" aria-label="Notification settings">
            <Icon name="settings" />
          </a>
        </PageHeader>
        <div className="flex items-center justify-between">
          <a
            href={listPath("unread")}
            className="link flex min-h-11 items-center aria-[current]:font-bold aria-[current]:text-ink aria-[current]:no-underline"
            aria-current={filter === "unread" ? "page" : undefined}
          >{`${firstPage.unread_count} unread`}</a>
          <MarkAllButton />
        </div>
      </div>
      <nav aria-label="Show" className="notification-filters -mx-4">
        {FILTER_CHIPS.map(([chip, label]) => (
          <a
            key={chip}
            href={listPath(chip)}
            className="chip"
            aria-current={chip === filter ? "page" : undefined}
          >
            {label}
          </a>
        ))}
      </nav>
      {notifications.length === 0 && (
        <EmptyState title="No new notifications" {...WHEN_EMPTY[filter]} />
      )}
      {PERIODS.map((period) => (
        <Period key={period.title} {...period} notifications={notifications} />
      ))}
      <LoadMore list={list} />
    </MarkingForm>
  );
}

function Period(
  props: (typeof PERIODS)[number] & { notifications: Notification[] },
): ReactElement | null {
  const { now } = useShell();
  const within = props.notifications.filter(({ created_at }) => {
    const age = now - Date.parse(created_at);
    return age >= props.from && age < props.to;
  });
  if (within.length === 0) return null;

  return (
    <section>
      <h2 className="mb-2 text-base">{props.title}</h2>
      <ul className="card divide-y overflow-hidden">
        {within.map((notification) => (
          <NotificationRow key={notification.id} notification={notification} now={now} />
        ))}
      </ul>
    </section>
  );
}
