import type { ReactElement } from "react";
import { Icon } from "~/ui/icon";
import type { About } from "../about.server";

export function AboutText({ about, highlights }: About): ReactElement {
  return (
    <>
      {about && (
        <p dir="auto" className="prose-text">
          {about}
        </p>
      )}
      <Highlights highlights={highlights} />
    </>
  );
}

export function Highlights({ highlights }: Pick<About, "highlights">): ReactElement | null {
  if (highlights.length === 0) return null;
  return (
    <ul aria-label="Highlights" className="grid gap-2 sm:grid-cols-2">
      {highlights.map((highlight, index) => (
        <li
          key={index}
          className="flex gap-2.5 rounded-[10px] bg-soft px-3 py-2.5 text-[0.9375rem]"
        >
          <Icon name="sparkles" className="mt-0.5 size-4.5 text-saffron-ink" />
          <span dir="auto" className="prose-text min-w-0">
            {highlight}
          </span>
        </li>
      ))}
    </ul>
  );
}
