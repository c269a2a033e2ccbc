import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { FilterForm } from "~/features/network/components/filter-form";
import { readFilters } from "~/features/network/filters";
import { memberLoader } from "~/http/loader.server";
import { DialogPage } from "~/ui/dialog";
import type { PageHandle } from "~/ui/document-title";

export const handle: PageHandle = { title: "Filters" };

export const loader = memberLoader(({ url }) => readFilters(url.searchParams));

export default function Filters(): ReactElement {
  return (
    <DialogPage title="Filters" size="default">
      <FilterForm filters={useLoaderData<typeof loader>()} />
    </DialogPage>
  );
}
