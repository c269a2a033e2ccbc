import type { ReactElement, ReactNode } from "react";

export interface SectionProps {
  title: string;
  /** For when a tab already shows it. */
  hideTitle?: boolean;
  more?: { href: string; label: string };
  children: ReactNode;
}

/** A titled part of a page, which may link to the rest of its list. */
export function Section({ title, hideTitle, more, children }: SectionProps): ReactElement {
  return (
    <section className="flex flex-col gap-3">
      <div className={hideTitle ? "sr-only" : "flex items-center justify-between gap-3"}>
        <h2>{title}</h2>
        {more && (
          <a href={more.href} className="link -my-3 shrink-0 py-3 text-sm">
            {more.label}
          </a>
        )}
      </div>
      {children}
    </section>
  );
}
