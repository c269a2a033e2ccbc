import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { DirectoryControls } from "~/features/mentoring/components/directory/directory-controls";
import { MentorCard } from "~/features/mentoring/components/directory/mentor-card";
import { MentoringTabs } from "~/features/mentoring/components/mentoring-tabs";
import { choiceEntries } from "~/features/mentoring/directory/choices";
import { listMentors } from "~/features/mentoring/directory/list-mentors.server";
import { readChoices } from "~/features/mentoring/directory/read-choices.server";
import { CONFIGURATION_PATH, DIRECTORY_PATH } from "~/features/mentoring/paths";
import { memberLoader } from "~/http/loader.server";
import type { PageHandle } from "~/ui/document-title";
import { EmptyState } from "~/ui/empty-state";
import { LoadMore, usePagedList } from "~/ui/load-more";
import { Callout } from "~/ui/notice";
import { PageHeader } from "~/ui/page-header";
import { useViewer } from "~/ui/shell-context";

export const handle: PageHandle = { title: "Top Influencers" };

export const loader = memberLoader(async (visit) => {
  const query = visit.url.searchParams;
  const { choices, problem } = readChoices(query);
  return { choices, problem, page: await listMentors(visit, choices, query.get("after")) };
});

export default function SeekGuidance(): ReactElement {
  const data = useLoaderData<typeof loader>();
  const list = usePagedList(data, ({ page }) => page);
  const viewerId = useViewer().id;
  const isNarrowed = choiceEntries({ ...data.choices, sort: "soonest" }).length > 0;

  return (
    <div className="page">
      <PageHeader title="Top Influencers" subtitle="Connect with top influencers to seek advice" />
      <MentoringTabs />
      <DirectoryControls choices={data.choices} />
      {data.problem && <Callout tone="error">{data.problem}</Callout>}

      <h2 className="sr-only">Mentors with a free slot</h2>
      {list.items.length > 0 ? (
        <ul className="grid gap-4 sm:grid-cols-2">
          {list.items.map((card) => (
            <MentorCard key={card.id} card={card} isOwn={card.id === viewerId} />
          ))}
        </ul>
      ) : (
        <EmptyState
          icon="compass"
          title="No influencers found"
          action={
            isNarrowed
              ? { href: DIRECTORY_PATH, label: "Show all mentors" }
              : { href: CONFIGURATION_PATH, label: "Offer your own sessions" }
          }
        >
          {isNarrowed
            ? "Try adjusting your filters to find more influencers."
            : "No mentor has a free slot at the moment."}
        </EmptyState>
      )}
      <LoadMore list={list} />
    </div>
  );
}
