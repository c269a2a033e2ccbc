import { Form } from "@remix-run/react";
import type { ReactElement } from "react";
import { CitySuggestions } from "~/features/profiles/components/city-suggestions";
import {
  CATEGORIES,
  CATEGORY_ALIASES,
  FOLLOWER_BANDS,
  LANGUAGES,
  LONGEST_CITY,
} from "~/features/profiles/schema";
import { FilterButtons, FilterChoices } from "~/ui/filters";
import { TabbedPanels, type Panel } from "~/ui/tabbed-panels";
import { filterEntries, withFilters, type Filters } from "../filters";
import { CONNECT_PATH } from "../paths";

const ALIAS_OF = new Map(Object.entries(CATEGORY_ALIASES).map(([alias, name]) => [name, alias]));

export function categoryChoice(name: string): { value: string; label: string } {
  return { value: name, label: ALIAS_OF.has(name) ? `${name} (${ALIAS_OF.get(name)})` : name };
}

/** The page shows every group at once, since tabs need script. */
export function FilterForm(props: { filters: Filters; tabbed?: boolean }): ReactElement {
  const panels = filterPanels(props.filters);

  return (
    <Form action={CONNECT_PATH} className={props.tabbed ? undefined : "flex flex-col gap-6"}>
      {props.tabbed ? (
        <TabbedPanels label="Filter by" panels={panels} />
      ) : (
        panels.map(({ title, content }) => <div key={title}>{content}</div>)
      )}
      <FilterButtons
        resetHref={CONNECT_PATH}
        cancelHref={withFilters(CONNECT_PATH, filterEntries(props.filters))}
      />
    </Form>
  );
}

function filterPanels(filters: Filters): Panel[] {
  const categories = [...new Set([...CATEGORIES.toSorted(), ...filters.category])];

  return [
    {
      title: "Category",
      content: (
        <div className="flex flex-col gap-4">
          <FilterChoices
            legend="Creates any of"
            name="category"
            choices={categories.map(categoryChoice)}
            chosen={filters.category}
          />
          <label className="label">
            Another category
            <input name="category" autoComplete="off" className="input mt-1.5 font-normal" />
          </label>
        </div>
      ),
    },
    {
      title: "Followers",
      content: (
        <FilterChoices
          legend="Followers across their social accounts"
          name="followers"
          choices={FOLLOWER_BANDS}
          chosen={filters.followers}
        />
      ),
    },
    {
      title: "City",
      content: (
        <>
          <label className="label">
            Lives in
            <input
              name="city"
              defaultValue={filters.city[0]}
              list="cities"
              maxLength={LONGEST_CITY}
              autoComplete="off"
              placeholder="Any city"
              className="input mt-1.5 font-normal"
            />
          </label>
          <CitySuggestions />
        </>
      ),
    },
    {
      title: "Language",
      content: (
        <FilterChoices
          legend="Speaks any of"
          name="language"
          choices={LANGUAGES.map((name) => ({ value: name, label: name }))}
          chosen={filters.language}
        />
      ),
    },
  ];
}
