import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { NextSessionCard } from "~/features/bookings/components/next-session-card";
import { nextSession } from "~/features/bookings/index.server";
import { Suggestions } from "~/features/network/components/suggestions";
import { suggestionsFor } from "~/features/network/index.server";
import { TrendsCard } from "~/features/news/components/trends-card";
import { risingHashtags } from "~/features/news/index.server";
import { FeedPage } from "~/features/posts/components/feed-page";
import { feedFor } from "~/features/posts/feed.server";
import { memberLoader } from "~/http/loader.server";
import type { PageHandle } from "~/ui/document-title";

export const handle: PageHandle = { title: "Home" };

export const loader = memberLoader(async ({ services, viewer, url }) => ({
  posts: await feedFor(services, { viewerId: viewer.id, url }),
  isOnboarding: viewer.onboardingStep !== null,
  session: await nextSession(services.db, viewer.id, services.now()),
  people: await suggestionsFor(services, viewer),
  trends: await risingHashtags(services.db, viewer.id),
}));

export default function Home(): ReactElement {
  const data = useLoaderData<typeof loader>();
  return (
    <FeedPage data={data}>
      <NextSessionCard session={data.session} />
      <Suggestions people={data.people} />
      <TrendsCard trends={data.trends} />
    </FeedPage>
  );
}
