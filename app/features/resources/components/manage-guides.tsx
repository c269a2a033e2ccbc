import type { ReactElement } from "react";
import type { CursorPage } from "~/common/cursors";
import { timeAgo } from "~/common/time";
import { EmptyState } from "~/ui/empty-state";
import { Icon } from "~/ui/icon";
import { LoadMore, usePagedList } from "~/ui/load-more";
import { PageHeader } from "~/ui/page-header";
import { useShell } from "~/ui/shell-context";
import type { GuideSummary } from "../guide";
import { editGuidePath, NEW_GUIDE_PATH } from "../paths";

export function ManageGuides({ page }: { page: CursorPage<GuideSummary> }): ReactElement {
  const list = usePagedList(page, (guides) => guides);
  const { now } = useShell();

  return (
    <>
      <PageHeader title="Guides" subtitle="Members read the published ones in Resources.">
        <a href={NEW_GUIDE_PATH} className="button button-primary">
          <Icon name="plus" className="size-4" />
          New guide
        </a>
      </PageHeader>
      {list.items.length === 0 ? (
        <EmptyState
          icon="book-open"
          title="No guides yet"
          action={{ href: NEW_GUIDE_PATH, label: "Write the first" }}
        >
          Start with the question that new members ask most.
        </EmptyState>
      ) : (
        <ul className="row-list">
          {list.items.map(({ id, title, category, publishedAt, updatedAt }) => (
            <li key={id}>
              <a href={editGuidePath(id)}>
                <span className="row-text">
                  <strong dir="auto">{title}</strong>
                  <span>{`${category} · updated ${timeAgo(updatedAt, now).toLowerCase()}`}</span>
                </span>
                <span className={publishedAt ? "badge bg-good-soft text-good" : "badge"}>
                  {publishedAt ? "Published" : "Draft"}
                </span>
              </a>
            </li>
          ))}
        </ul>
      )}
      <LoadMore list={list} />
    </>
  );
}
