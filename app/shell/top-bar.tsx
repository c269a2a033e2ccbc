import { useLocation } from "@remix-run/react";
import type { ReactElement, ReactNode } from "react";
import { Icon } from "~/ui/icon";
import { AvatarMenu } from "./avatar-menu";
import { Logo } from "./logo";
import { TOP_BAR } from "./navigation";

/** `children` are the icon buttons that carry unread counts. */
export function TopBar({ children }: { children?: ReactNode }): ReactElement {
  const { pathname } = useLocation();

  return (
    <div className="mx-auto flex h-14 max-w-[64rem] items-center pr-2 pl-4 md:h-16">
      <Logo href="/dashboard" />
      <nav aria-label="Main" className="ml-6 hidden gap-1 md:flex">
        {TOP_BAR.map(({ href, label, current }) => (
          <a
            key={href}
            href={href}
            className="top-link"
            aria-current={current.test(pathname) ? "page" : undefined}
          >
            {label}
          </a>
        ))}
      </nav>
      <div className="ml-auto flex items-center">
        <a href="/dashboard/create" className="button button-small mr-2 hidden md:inline-flex">
          <Icon name="plus" className="size-4" />
          Create
        </a>
        <a href="/dashboard/profile/search" className="icon-button" aria-label="Search">
          <Icon name="search" />
        </a>
        {children}
        <AvatarMenu />
      </div>
    </div>
  );
}
