import type { ReactElement } from "react";
import { timeAgo } from "~/common/time";
import { Icon } from "~/ui/icon";
import { useShell } from "~/ui/shell-context";

export interface Headline {
  id: number;
  url: string;
  title: string;
  source: string;
  at: number;
}

export function HeadlineList({ headlines }: { headlines: Headline[] }): ReactElement {
  const { now } = useShell();
  return (
    <ul className="row-list">
      {headlines.map(({ id, url, title, source, at }) => (
        <li key={id}>
          <a href={url} target="_blank" rel="noreferrer nofollow">
            <span className="row-text gap-0.5">
              <strong dir="auto">{title}</strong>
              <span>{`${source} · ${timeAgo(at, now)}`}</span>
            </span>
            <Icon name="external-link" className="size-4 text-muted" />
            <span className="sr-only">(opens in a new tab)</span>
          </a>
        </li>
      ))}
    </ul>
  );
}
