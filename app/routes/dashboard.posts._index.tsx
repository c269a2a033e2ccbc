import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { FeedPage } from "~/features/posts/components/feed-page";
import { feedFor } from "~/features/posts/feed.server";
import { memberLoader } from "~/http/loader.server";
import type { PageHandle } from "~/ui/document-title";

export const handle: PageHandle = { title: "Home" };

export const loader = memberLoader(async ({ services, viewer, url }) => ({
  posts: await feedFor(services, { viewerId: viewer.id, url }),
  isOnboarding: viewer.onboardingStep !== null,
}));

export default function Home(): ReactElement {
  const data = useLoaderData<typeof loader>();
  return <FeedPage data={data}>{null}</FeedPage>;
}
