import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { GuidePage } from "~/features/resources/components/guide-page";
import type { Guide } from "~/features/resources/guide";
import { findGuide, relatedGuides } from "~/features/resources/index.server";
import { found, idParam, memberLoader } from "~/http/loader.server";
import type { PageHandle } from "~/ui/document-title";

export const handle: PageHandle<{ guide: Guide }> = { title: ({ guide }) => guide.title };

export const loader = memberLoader(async (visit) => {
  const { db } = visit.services;
  const guide = found(await findGuide(db, visit.viewer, idParam(visit, "postId")));
  return { guide, related: await relatedGuides(db, guide) };
});

export default function Resource(): ReactElement {
  return <GuidePage {...useLoaderData<typeof loader>()} />;
}
