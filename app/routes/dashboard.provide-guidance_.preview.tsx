import { redirect } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { QuestionField } from "~/features/bookings/components/question-field";
import { findOffer } from "~/features/bookings/offer.server";
import { Preview } from "~/features/mentoring/components/preview";
import { ownCard } from "~/features/mentoring/directory/cards.server";
import { mayMentor } from "~/features/mentoring/editing/edit-mentor.server";
import { loadMentorOffer } from "~/features/mentoring/index.server";
import { refreshExpiredListings } from "~/features/mentoring/listings.server";
import { CONFIGURATION_PATH } from "~/features/mentoring/paths";
import { guardedLoader } from "~/http/loader.server";
import type { PageHandle } from "~/ui/document-title";
import { PageHeader } from "~/ui/page-header";

export const handle: PageHandle = { title: "What seekers see" };

export const loader = guardedLoader(mayMentor, async ({ services, viewer }) => {
  const { db } = services;
  const booking = await findOffer(services, viewer.id, viewer.id);
  const offer = await loadMentorOffer(db, viewer.id, {
    now: services.now(),
    timeZone: viewer.timeZone,
  });
  if (!booking || !offer) throw redirect(CONFIGURATION_PATH);

  await refreshExpiredListings(services);
  const { mentor, questions } = booking;
  return { mentor, questions, offer, card: await ownCard(db, viewer) };
});

export default function ConfigurationPreview(): ReactElement {
  return (
    <div className="page">
      <PageHeader
        title="What seekers see"
        subtitle="A preview of your saved configuration. Nothing typed here is kept."
        back={{ href: CONFIGURATION_PATH, label: "Back to your configuration" }}
      />
      <Preview {...useLoaderData<typeof loader>()} QuestionField={QuestionField} />
    </div>
  );
}
