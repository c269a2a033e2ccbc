import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { profilePath } from "~/common/paths";
import { ReviewsBlock } from "~/features/bookings/components/reviews-block";
import { loadReviews } from "~/features/bookings/index.server";
import { findOffer } from "~/features/bookings/offer.server";
import { viewerById } from "~/features/accounts/index.server";
import { found, idParam, memberLoader } from "~/http/loader.server";
import type { PageHandle } from "~/ui/document-title";
import { LoadMore, usePagedList } from "~/ui/load-more";
import { PageHeader } from "~/ui/page-header";

export const handle: PageHandle<{ name: string }> = { title: ({ name }) => `Reviews of ${name}` };

export const loader = memberLoader(async (visit) => {
  const { services, viewer, url } = visit;
  const mentorId = idParam(visit, "mentorId");
  found(await findOffer(services, viewer.id, mentorId));

  const before = Number(url.searchParams.get("before")) || undefined;
  return {
    mentorId,
    name: (await viewerById(services.db, mentorId)).name,
    reviews: await loadReviews(services.db, viewer.id, mentorId, services.now(), {
      before,
      most: 20,
    }),
  };
});

export default function MentorReviews(): ReactElement {
  const data = useLoaderData<typeof loader>();
  const list = usePagedList(data, ({ reviews }) => reviews);

  return (
    <div className="page">
      <PageHeader
        title={data.name}
        back={{ href: profilePath(data.mentorId), label: "Back to the profile" }}
      />
      <ReviewsBlock
        reviews={{ ...data.reviews, items: list.items }}
        more={<LoadMore list={list} />}
      />
    </div>
  );
}
