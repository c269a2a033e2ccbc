import { useState, type ComponentType, type ReactElement } from "react";
import { useHydrated } from "remix-utils/use-hydrated";
import { Icon } from "~/ui/icon";
import { Menu } from "~/ui/menu";
import { NOTIFICATIONS_PATH } from "../paths";
import { useLiveNotifications } from "./use-live-notifications";

type Dropdown = ComponentType<{ unread: number }>;

/** It is on every page, so the dropdown's code and content load only when it opens. */
export function Bell({ unread: loadedCount }: { unread: number }): ReactElement {
  const unread = useLiveNotifications(loadedCount);
  const hydrated = useHydrated();
  const [isOpen, setOpen] = useState(false);
  const [code, setCode] = useState<{ Dropdown: Dropdown } | "failed">();

  const label = unread > 0 ? `Notifications, ${unread} unread` : "Notifications";
  const face = (
    <>
      <Icon name="bell" />
      {unread > 0 && <span className="count">{unread > 99 ? "99+" : unread}</span>}
    </>
  );

  if (!hydrated) {
    return (
      <a href={NOTIFICATIONS_PATH} className="icon-button" aria-label={label}>
        {face}
      </a>
    );
  }

  function toggled(open: boolean): void {
    setOpen(open);
    if (open) import("./dropdown").then(setCode, () => setCode("failed"));
  }

  return (
    <Menu
      label={label}
      button={face}
      onToggle={toggled}
      panelClassName="menu-panel overflow-hidden p-0 max-md:fixed max-md:inset-x-2 max-md:top-14 max-md:w-auto md:w-[26rem]"
    >
      {!code && <p className="p-4 text-muted">Loading...</p>}
      {code === "failed" && (
        <p role="alert" className="p-4">
          Notifications could not be loaded.{" "}
          <a href={NOTIFICATIONS_PATH} className="link" data-reload>
            See all notifications
          </a>
        </p>
      )}
      {isOpen && typeof code === "object" && <code.Dropdown unread={unread} />}
    </Menu>
  );
}
