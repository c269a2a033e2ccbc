import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { admin } from "~/features/accounts/index.server";
import { ManageGuides } from "~/features/resources/components/manage-guides";
import { allGuides } from "~/features/resources/index.server";
import { guardedLoader } from "~/http/loader.server";
import type { PageHandle } from "~/ui/document-title";

export const handle: PageHandle = { title: "Guides" };

export const loader = guardedLoader(admin, ({ services, url }) => allGuides(services.db, url));

export default function Guides(): ReactElement {
  return <ManageGuides page={useLoaderData<typeof loader>()} />;
}
