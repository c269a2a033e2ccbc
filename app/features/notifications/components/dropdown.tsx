import { useEffect, useState, type ReactElement } from "react";
import { Icon } from "~/ui/icon";
import { FILTER_CHIPS, type Filter } from "../filters";
import type { NotificationList } from "../notification";
import { NOTIFICATIONS_PATH } from "../paths";
import { fetchList } from "./fetch-list";
import { MarkAllButton, MarkingForm } from "./marking-form";
import { NotificationRow } from "./notification-row";
import { useNotificationChanges } from "./use-notification-changes";

const MOST_SHOWN = 8;

interface Loaded {
  filter: Filter;
  at: number;
  /** Null when loading failed. */
  list: NotificationList | null;
}

export function Dropdown({ unread }: { unread: number }): ReactElement {
  const [filter, setFilter] = useState<Filter>("all");
  const [loads, setLoads] = useState(0);
  const [loaded, setLoaded] = useState<Loaded>();
  const shown = loaded?.filter === filter ? loaded : undefined;

  const reload = (): void => setLoads((count) => count + 1);
  useNotificationChanges(shown?.list?.unread_count, reload);

  useEffect(() => {
    let isWanted = true;
    void fetchList({ filter, limit: MOST_SHOWN }).then(
      (list) => isWanted && setLoaded({ filter, list, at: Date.now() }),
    );
    return () => void (isWanted = false);
  }, [filter, loads]);

  return (
    <MarkingForm
      notifications={shown?.list?.notifications ?? []}
      className="flex max-h-[calc(100dvh-8.5rem)] flex-col md:max-h-[calc(100dvh-5.5rem)]"
    >
      <div className="flex items-center justify-between gap-2 pt-3 pr-2 pl-4">
        <div>
          <h2>Notifications</h2>
          <p className="text-sm text-muted">{`${unread} unread`}</p>
        </div>
        <MarkAllButton />
      </div>
      <div role="group" aria-label="Show" className="notification-filters border-b py-3">
        {FILTER_CHIPS.map(([chip, label]) => (
          <button
            key={chip}
            type="button"
            className="chip"
            aria-current={chip === filter || undefined}
            onClick={() => setFilter(chip)}
          >
            {label}
          </button>
        ))}
      </div>
      <div className="overflow-y-auto overscroll-contain">
        <Contents loaded={shown} retry={reload} />
      </div>
      <a
        href={NOTIFICATIONS_PATH}
        className="border-t p-3 text-center text-[0.9375rem] font-semibold text-berry -outline-offset-2 hover:bg-soft"
      >
        See all notifications
      </a>
    </MarkingForm>
  );
}

function Contents({ loaded, retry }: { loaded?: Loaded; retry: () => void }): ReactElement {
  const message = "flex min-h-40 flex-col items-center justify-center gap-3 p-4 text-muted";
  if (!loaded) return <p className={message}>Loading...</p>;

  if (!loaded.list) {
    return (
      <div className={message}>
        <p role="alert">An error occurred with notifications</p>
        <button type="button" className="button button-small text-ink" onClick={retry}>
          Retry
        </button>
      </div>
    );
  }

  if (loaded.list.notifications.length === 0) {
    return (
      <p className={message}>
        <Icon name="bell" className="size-7" />
        No new notifications
      </p>
    );
  }

  return (
    <ul className="divide-y">
      {loaded.list.notifications.map((notification) => (
        <NotificationRow key={notification.id} notification={notification} now={loaded.at} />
      ))}
    </ul>
  );
}
