import type { ReactElement, ReactNode } from "react";
import { Icon } from "./icon";
import type { IconName } from "./icon-names";

export interface EmptyStateProps {
  icon: IconName;
  title: string;
  /** What to do next. */
  children?: ReactNode;
  action?: { href: string; label: string };
}

export function EmptyState({ icon, title, children, action }: EmptyStateProps): ReactElement {
  return (
    <div className="card flex flex-col items-center gap-2 px-6 py-12 text-center">
      <span className="mb-2 grid size-14 place-items-center rounded-full bg-saffron-soft text-saffron-ink">
        <Icon name={icon} className="size-6" />
      </span>
      <p className="font-display text-lg font-semibold">{title}</p>
      {children && <p className="max-w-sm text-muted">{children}</p>}
      {action && (
        <a href={action.href} className="button button-soft mt-3">
          {action.label}
        </a>
      )}
    </div>
  );
}
