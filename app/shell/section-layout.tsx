import { Outlet, useLocation } from "@remix-run/react";
import type { ReactElement } from "react";
import type { SectionLink } from "./navigation";

/** Settings and admin: a list of pages beside the current one, or above it on a phone. */
export function SectionLayout({
  title,
  pages,
}: {
  title: string;
  pages: SectionLink[];
}): ReactElement {
  const { pathname } = useLocation();
  const current = pages.findLast(({ href }) => pathname.startsWith(href));

  return (
    <div className="page-wide md:grid md:grid-cols-[13rem_minmax(0,1fr)] md:items-start md:gap-8">
      <nav aria-label={title} className="md:sticky md:top-24">
        <p className="mb-2 text-xs font-semibold tracking-wider text-muted uppercase md:px-4">
          {title}
        </p>
        <div className="flex flex-wrap gap-1 md:flex-col">
          {pages.map((page) => (
            <a
              key={page.href}
              href={page.href}
              className="top-link min-h-11"
              aria-current={page === current ? "page" : undefined}
            >
              {page.label}
            </a>
          ))}
        </div>
      </nav>
      <div className="flex flex-col gap-5">
        <Outlet />
      </div>
    </div>
  );
}
