import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { loadAbout, saveAbout } from "~/features/mentoring/about.server";
import { AboutEditor } from "~/features/mentoring/components/about-editor";
import { MentorIdentity } from "~/features/mentoring/components/mentor-identity";
import { MentoringTabs } from "~/features/mentoring/components/mentoring-tabs";
import { mayMentor, revisionOf } from "~/features/mentoring/editing/edit-mentor.server";
import { findMentor } from "~/features/mentoring/index.server";
import { ABOUT_EDITOR_PATH, editSectionPath } from "~/features/mentoring/paths";
import { peopleByIds } from "~/features/profiles/index.server";
import { guardedAction } from "~/http/action.server";
import { found, guardedLoader } from "~/http/loader.server";
import { redirectWithNotice } from "~/http/responses.server";
import { submit } from "~/http/submit.server";
import type { PageHandle } from "~/ui/document-title";
import { Callout } from "~/ui/notice";
import { PageHeader } from "~/ui/page-header";

export const handle: PageHandle = { title: "About" };

export const loader = guardedLoader(mayMentor, async ({ services: { db }, viewer, url }) => {
  const [person] = await peopleByIds(db, [viewer.id]);
  const about = await loadAbout(db, viewer.id);
  return {
    person: found(person),
    isMentor: Boolean(await findMentor(db, viewer.id)),
    editor: { ...about, revision: revisionOf(about), editing: url.searchParams.has("edit") },
  };
});

export const action = guardedAction(mayMentor, (post) =>
  submit(post, saveAbout, () =>
    redirectWithNotice(post, ABOUT_EDITOR_PATH, "Your About is saved."),
  ),
);

export default function About(): ReactElement {
  const { person, isMentor, editor } = useLoaderData<typeof loader>();

  return (
    <div className="page">
      <PageHeader title="About" subtitle="What seekers read before they book you" />
      <MentoringTabs />
      {!isMentor && (
        <Callout>
          This appears on your profile once you{" "}
          <a href={editSectionPath("start")} className="font-semibold underline">
            set up your sessions
          </a>
          .
        </Callout>
      )}
      <MentorIdentity person={person} />
      <AboutEditor {...editor} />
    </div>
  );
}
