import type { ReactElement } from "react";

export interface Tab {
  href: string;
  label: string;
  current: boolean;
  count?: number;
}

export function Tabs({
  label,
  tabs,
  replace,
}: {
  label: string;
  tabs: Tab[];
  replace?: boolean;
}): ReactElement {
  return (
    <nav aria-label={label} className="flex gap-1 overflow-x-auto border-b">
      {tabs.map((tab) => (
        <a
          key={tab.href}
          href={tab.href}
          className="tab"
          aria-current={tab.current ? "page" : undefined}
          data-replace={replace || undefined}
        >
          {tab.label}{" "}
          {tab.count !== undefined && <span className="badge tabular-nums">{tab.count}</span>}
        </a>
      ))}
    </nav>
  );
}
