import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { DirectoryFilterForm } from "~/features/mentoring/components/directory/filter-form";
import { readChoices } from "~/features/mentoring/directory/read-choices.server";
import { memberLoader } from "~/http/loader.server";
import { DialogPage } from "~/ui/dialog";
import type { PageHandle } from "~/ui/document-title";

export const handle: PageHandle = { title: "Filter mentors" };

export const loader = memberLoader(({ url }) => readChoices(url.searchParams).choices);

export default function DirectoryFilters(): ReactElement {
  return (
    <DialogPage title="Filters" size="default">
      <DirectoryFilterForm choices={useLoaderData<typeof loader>()} />
    </DialogPage>
  );
}
