import type { SerializeFrom } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { profilePath } from "~/common/paths";
import { ReviewsBlock } from "~/features/bookings/components/reviews-block";
import { loadReviews } from "~/features/bookings/index.server";
import { AboutText } from "~/features/mentoring/components/about-text";
import { MentorIdentity } from "~/features/mentoring/components/mentor-identity";
import { MentorSection } from "~/features/mentoring/components/mentor-section";
import { loadMentorOffer } from "~/features/mentoring/index.server";
import { DIRECTORY_PATH } from "~/features/mentoring/paths";
import { peopleByIds } from "~/features/profiles/index.server";
import { canSeeMember } from "~/features/visibility/index.server";
import { found, idParam, memberLoader } from "~/http/loader.server";
import { notFound } from "~/http/responses.server";
import type { PageHandle } from "~/ui/document-title";
import { PageHeader } from "~/ui/page-header";

export const handle: PageHandle<SerializeFrom<typeof loader>> = {
  title: ({ person }) => `About ${person.name}`,
};

export const loader = memberLoader(async (visit) => {
  const { services, viewer } = visit;
  const { db } = services;
  const now = services.now();
  const mentorId = idParam(visit, "memberId");
  if (!(await canSeeMember(db, viewer.id, mentorId))) throw notFound();

  const [person] = await peopleByIds(db, [mentorId]);
  return {
    person: found(person),
    offer: found(await loadMentorOffer(db, mentorId, { now, timeZone: viewer.timeZone })),
    reviews: await loadReviews(db, viewer.id, mentorId, now),
  };
});

export default function AboutMentor(): ReactElement {
  const { person, offer, reviews } = useLoaderData<typeof loader>();

  return (
    <div className="page">
      <PageHeader
        title={`About ${person.name}`}
        back={{ href: DIRECTORY_PATH, label: "Back to all mentors" }}
      />
      <MentorIdentity person={person}>
        <AboutText {...offer} />
        <a href={profilePath(person.id)} className="button button-small self-start">
          View Profile
        </a>
      </MentorIdentity>
      <MentorSection offer={offer} place="about" />
      <ReviewsBlock reviews={reviews} />
    </div>
  );
}
