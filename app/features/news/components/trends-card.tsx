import type { ReactElement } from "react";
import { plural } from "~/common/numbers";
import { hashtagPath } from "~/features/posts/paths";
import { RESOURCES_PATH } from "~/features/resources/paths";
import { Icon } from "~/ui/icon";
import { TRENDING_PATH } from "../paths";

export interface Trend {
  tag: string;
  /** How many members used it in the past week, and in the week before. */
  people: number;
  peopleBefore: number;
}

export function peopleThisWeek({ people }: Trend): string {
  return `${plural(people, "person", "people")} this week`;
}

/** A few rising hashtags, and the way to Trending news and Resources. */
export function TrendsCard({ trends }: { trends: Trend[] }): ReactElement {
  return (
    <section className="card p-1.5">
      <h2 className="px-3 pt-2.5 pb-1.5 text-base">
        {trends.length > 0 ? "Trending now" : "Explore"}
      </h2>
      {trends.map((trend) => (
        <a key={trend.tag} href={hashtagPath(trend.tag)} className="menu-item justify-between">
          <span className="truncate font-semibold" dir="auto">{`#${trend.tag}`}</span>
          <span className="shrink-0 text-xs text-muted">{peopleThisWeek(trend)}</span>
        </a>
      ))}
      <div className={trends.length > 0 ? "mt-1.5 border-t pt-1.5" : undefined}>
        <a href={TRENDING_PATH} className="menu-item">
          <Icon name="trending-up" className="text-berry" />
          Trending news
        </a>
        <a href={RESOURCES_PATH} className="menu-item">
          <Icon name="book-open" className="text-berry" />
          Resources
        </a>
      </div>
    </section>
  );
}
