import type { ReactElement } from "react";
import { FOLLOWER_BANDS } from "~/features/profiles/schema";
import { DialogLink } from "~/ui/dialog";
import { FilterChips, FiltersLabel } from "~/ui/filters";
import { filterEntries, withFilters, type Filters } from "../filters";
import { CONNECT_PATH, FILTERS_PATH } from "../paths";
import { FilterForm } from "./filter-form";

export function FiltersButton({ filters }: { filters: Filters }): ReactElement {
  const entries = filterEntries(filters);

  return (
    <DialogLink
      href={withFilters(FILTERS_PATH, entries)}
      title="Filters"
      size="default"
      className="button button-small shrink-0"
      label={<FiltersLabel count={entries.length} />}
    >
      <FilterForm filters={filters} tabbed />
    </DialogLink>
  );
}

export function ActiveFilters({ filters }: { filters: Filters }): ReactElement {
  const entries = filterEntries(filters);
  const chips = entries.map(([name, value], index) => {
    const band = name === "followers" && FOLLOWER_BANDS.find((one) => one.value === value);
    return {
      label: band ? `${band.label} followers` : value,
      href: withFilters(CONNECT_PATH, entries.toSpliced(index, 1)),
    };
  });
  return <FilterChips chips={chips} />;
}
