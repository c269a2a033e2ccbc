import { useLocation } from "@remix-run/react";
import type { ReactElement } from "react";
import { Icon } from "~/ui/icon";
import { BOTTOM_BAR } from "./navigation";

export function BottomBar(): ReactElement {
  const { pathname } = useLocation();

  return (
    // The box keeps room for the bar. Audit tools take a sticky bar for one that hides controls.
    <div className="box-content h-15.25 shrink-0 pb-[env(safe-area-inset-bottom)] md:hidden">
      <nav
        aria-label="Main"
        className="fixed inset-x-0 bottom-0 z-10 flex border-t bg-card pb-[env(safe-area-inset-bottom)]"
      >
        {BOTTOM_BAR.map(({ href, label, icon, current }) => (
          <a
            key={href}
            href={href}
            className="bottom-link"
            aria-current={current.test(pathname) ? "page" : undefined}
          >
            <Icon name={icon} />
            {label}
          </a>
        ))}
      </nav>
    </div>
  );
}
