import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { ResourcesPage, type Resources } from "~/features/resources/components/resources-page";
import { guideCategories, publishedGuides } from "~/features/resources/index.server";
import { memberLoader } from "~/http/loader.server";
import type { PageHandle } from "~/ui/document-title";

export const handle: PageHandle = { title: "Resources" };

export const loader = memberLoader(async ({ services: { db }, url }): Promise<Resources> => {
  const category = url.searchParams.get("category") || null;
  return {
    category,
    categories: await guideCategories(db),
    guides: await publishedGuides(db, url, category),
  };
});

export default function ResourceList(): ReactElement {
  return <ResourcesPage {...useLoaderData<typeof loader>()} />;
}
