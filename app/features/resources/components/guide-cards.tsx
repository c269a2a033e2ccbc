import type { ReactElement } from "react";
import type { GuideSummary } from "../guide";
import { guidePath } from "../paths";

export function GuideCards({ guides }: { guides: GuideSummary[] }): ReactElement {
  return (
    <ul className="grid grid-cols-[repeat(auto-fill,minmax(min(17rem,100%),1fr))] gap-4">
      {guides.map(({ id, title, summary, category, minutes }) => (
        <li
          key={id}
          className="card relative flex flex-col items-start gap-2 p-5 wrap-anywhere hover:border-edge"
        >
          <span className="badge bg-saffron-soft text-saffron-ink">{category}</span>
          <h3 className="text-lg leading-snug" dir="auto">
            <a href={guidePath(id)} className="after:absolute after:inset-0">
              {title}
            </a>
          </h3>
          <p className="text-[0.9375rem] text-muted" dir="auto">
            {summary}
          </p>
          <p className="mt-auto pt-2 text-sm font-medium">{`${minutes} min read`}</p>
        </li>
      ))}
    </ul>
  );
}
