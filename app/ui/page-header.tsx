import type { ReactElement, ReactNode } from "react";
import { Icon } from "./icon";

export interface PageHeaderProps {
  title: string;
  subtitle?: ReactNode;
  back?: { href: string; label: string };
  /** Buttons, set at the far end. */
  children?: ReactNode;
}

export function PageHeader({ title, subtitle, back, children }: PageHeaderProps): ReactElement {
  return (
    <div className="flex flex-wrap items-center justify-between gap-3">
      <div className="flex min-w-0 items-start gap-1">
        {back && (
          <a href={back.href} aria-label={back.label} className="icon-button -mt-1 -ml-2">
            <Icon name="arrow-left" />
          </a>
        )}
        <div className="min-w-0">
          <h1 dir="auto">{title}</h1>
          {subtitle && <p className="mt-1 text-muted">{subtitle}</p>}
        </div>
      </div>
      {children && <div className="flex flex-wrap items-center gap-2">{children}</div>}
    </div>
  );
}
