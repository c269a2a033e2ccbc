import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { OwnProfile } from "~/features/profile-page/components/own-profile";
import { loadProfilePage } from "~/features/profile-page/index.server";
import { findProfile } from "~/features/profiles/index.server";
import { found, memberLoader } from "~/http/loader.server";
import type { PageHandle } from "~/ui/document-title";

export const handle: PageHandle = { title: "My Profile" };

export const loader = memberLoader(async (visit) => {
  const { id } = visit.viewer;
  return loadProfilePage(visit, found(await findProfile(visit.services.db, id, id)), id);
});

export default function MyProfile(): ReactElement {
  return <OwnProfile data={useLoaderData<typeof loader>()} />;
}
