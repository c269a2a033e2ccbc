import type { ReactElement } from "react";
import { withQuery } from "~/common/paths";
import { formatDate } from "~/common/time";
import { Icon } from "~/ui/icon";
import { Callout } from "~/ui/notice";
import { Section } from "~/ui/section";
import { useShell } from "~/ui/shell-context";
import type { Guide, GuideSummary } from "../guide";
import { editGuidePath, RESOURCES_PATH } from "../paths";
import { GuideCards } from "./guide-cards";

export function GuidePage({
  guide,
  related,
}: {
  guide: Guide;
  related: GuideSummary[];
}): ReactElement {
  const { viewer, timeZone } = useShell();
  const { id, title, summary, category, minutes, publishedAt, updatedAt, html } = guide;

  return (
    <div className="page">
      <div className="flex items-center justify-between gap-3">
        <a href={RESOURCES_PATH} className="button button-quiet -ml-3">
          <Icon name="arrow-left" />
          All guides
        </a>
        {viewer?.isAdmin && (
          <a href={editGuidePath(id)} className="button button-small">
            <Icon name="pencil" className="size-4" />
            Edit
          </a>
        )}
      </div>
      {publishedAt === null && <Callout>This is a draft. Only admins can see it.</Callout>}
      <article className="card p-5 md:p-9">
        <header className="mb-6 flex flex-col gap-3 border-b pb-6 wrap-anywhere">
          <h1 className="md:text-4xl" dir="auto">
            {title}
          </h1>
          <p className="text-lg text-muted" dir="auto">
            {summary}
          </p>
          <p className="text-sm text-muted">
            <a href={withQuery(RESOURCES_PATH, { category })} className="link">
              {category}
            </a>
            {` · ${minutes} min read · Updated ${formatDate(updatedAt, timeZone)}`}
          </p>
        </header>
        <div className="guide" dir="auto" dangerouslySetInnerHTML={{ __html: html }} />
      </article>
      {related.length > 0 && (
        <Section title={`More in ${category}`}>
          <GuideCards guides={related} />
        </Section>
      )}
    </div>
  );
}
