import type { ReactElement } from "react";
import type { CursorPage } from "~/common/cursors";
import { withQuery } from "~/common/paths";
import { FEEDBACK_PATH } from "~/features/feedback/paths";
import { EmptyState } from "~/ui/empty-state";
import { Icon } from "~/ui/icon";
import { LoadMore, usePagedList } from "~/ui/load-more";
import { PageHeader } from "~/ui/page-header";
import { Section } from "~/ui/section";
import { useViewer } from "~/ui/shell-context";
import type { GuideSummary } from "../guide";
import { MANAGE_GUIDES_PATH, NEW_GUIDE_PATH, RESOURCES_PATH } from "../paths";
import { GuideCards } from "./guide-cards";

export interface Resources {
  guides: CursorPage<GuideSummary>;
  categories: string[];
  category: string | null;
}

export function ResourcesPage(data: Resources): ReactElement {
  const { categories, category } = data;
  const list = usePagedList(data, ({ guides }) => guides);
  const { isAdmin } = useViewer();

  return (
    <div className="page-wide">
      <PageHeader title="Resources" subtitle="Guides to growing as a creator.">
        <a href="/dashboard/trending-news" className="button button-small button-soft">
          <Icon name="trending-up" className="size-4" />
          Trending news
        </a>
        {isAdmin && (
          <a href={MANAGE_GUIDES_PATH} className="button button-small button-soft">
            Manage guides
          </a>
        )}
      </PageHeader>
      {categories.length > 0 && (
        <nav aria-label="Categories" className="flex flex-wrap gap-2">
          {[null, ...categories].map((name) => (
            <a
              key={name ?? ""}
              href={withQuery(RESOURCES_PATH, { category: name })}
              className="chip"
              aria-current={name === category ? "page" : undefined}
            >
              {name ?? "All"}
            </a>
          ))}
        </nav>
      )}
      {list.items.length > 0 ? (
        <Section title={category ?? "All guides"} hideTitle>
          <GuideCards guides={list.items} />
          <LoadMore list={list} />
        </Section>
      ) : (
        <NoGuides isFiltered={categories.length > 0} isAdmin={isAdmin} />
      )}
    </div>
  );
}

function NoGuides({
  isFiltered,
  isAdmin,
}: {
  isFiltered: boolean;
  isAdmin: boolean;
}): ReactElement {
  if (isFiltered) {
    return (
      <EmptyState
        icon="book-open"
        title="No guides in this category"
        action={{ href: RESOURCES_PATH, label: "See all guides" }}
      />
    );
  }

  const action = isAdmin
    ? { href: NEW_GUIDE_PATH, label: "Write a guide" }
    : { href: FEEDBACK_PATH, label: "Suggest a topic" };
  return (
    <EmptyState icon="book-open" title="No guides yet" action={action}>
      Guides that this community’s admins publish appear here.
    </EmptyState>
  );
}
