import { useLocation } from "@remix-run/react";
import type { ReactElement } from "react";
import { Icon } from "~/ui/icon";
import { Menu } from "~/ui/menu";

/** Goes inside a `TieForm`. */
export function PendingMenu({ className }: { className: string }): ReactElement {
  const { pathname, search } = useLocation();

  return (
    <Menu
      buttonClassName={className}
      panelClassName="menu-panel right-auto left-0 w-48"
      button={
        <>
          Pending
          <Icon name="chevron-down" className="size-4" />
        </>
      }
    >
      <button name="intent" value="cancel" className="menu-item text-bad">
        Cancel Request
      </button>
      <a
        href={pathname + search}
        className="menu-item"
        onClick={(event) => {
          event.preventDefault();
          const summary = event.currentTarget.closest("details")?.querySelector("summary");
          summary?.click();
          summary?.focus();
        }}
      >
        Close
      </a>
    </Menu>
  );
}
