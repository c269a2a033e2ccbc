import { Form } from "@remix-run/react";
import type { ReactElement } from "react";
import { categoryChoice } from "~/features/network/components/filter-form";
import { CATEGORIES, categoryName, FOLLOWER_BANDS } from "~/features/profiles/schema";
import { FilterButtons, FilterChoices } from "~/ui/filters";
import { TabbedPanels, type Panel } from "~/ui/tabbed-panels";
import {
  choiceEntries,
  directoryPath,
  NO_FILTERS,
  type DirectoryChoices,
} from "../../directory/choices";
import { DIRECTORY_PATH } from "../../paths";

const SHOWN_FIRST = [
  "Beauty",
  "Life style",
  "Technology",
  "Entertainment",
  "Fashion",
  "Food",
  "Travel",
  "Fitness",
];

/** Carries into a form the choices that it has no fields for. */
export function KeptChoices({ choices }: { choices: DirectoryChoices }): ReactElement {
  return (
    <>
      {choiceEntries(choices).map(([name, value]) => (
        <input key={`${name}=${value}`} type="hidden" name={name} value={value} />
      ))}
    </>
  );
}

/** The page shows every group at once, since tabs need script. */
export function DirectoryFilterForm(props: {
  choices: DirectoryChoices;
  tabbed?: boolean;
}): ReactElement {
  const { choices, tabbed } = props;
  const panels = filterPanels(choices);
  const unfiltered = { ...choices, ...NO_FILTERS };

  return (
    <Form action={DIRECTORY_PATH} className={tabbed ? undefined : "flex flex-col gap-6"}>
      <KeptChoices choices={unfiltered} />
      {tabbed ? (
        <TabbedPanels label="Filter by" panels={panels} />
      ) : (
        panels.map(({ title, content }) => <div key={title}>{content}</div>)
      )}
      <FilterButtons resetHref={directoryPath(unfiltered)} cancelHref={directoryPath(choices)} />
    </Form>
  );
}

function filterPanels({ category, followers, min, max }: DirectoryChoices): Panel[] {
  const categories = new Set([
    ...SHOWN_FIRST.map(categoryName),
    ...CATEGORIES.toSorted(),
    ...category,
  ]);
  const price = (name: string, label: string, rupees: number): ReactElement => (
    <label className="text-sm font-medium">
      {label}
      <input
        name={name}
        defaultValue={rupees}
        inputMode="numeric"
        autoComplete="off"
        className="input mt-1.5 font-normal"
      />
    </label>
  );

  return [
    {
      title: "Category",
      content: (
        <FilterChoices
          legend="Creates any of"
          name="category"
          choices={[...categories].map(categoryChoice)}
          chosen={category}
        />
      ),
    },
    {
      title: "Followers",
      content: (
        <FilterChoices
          legend="Followers across their social accounts"
          name="followers"
          choices={FOLLOWER_BANDS}
          chosen={followers}
        />
      ),
    },
    {
      title: "Price",
      content: (
        <fieldset>
          <legend className="label mb-2">Price for 15 minutes</legend>
          <div className="grid max-w-sm grid-cols-2 gap-3">
            {price("min", "Minimum (₹)", min)}
            {price("max", "Maximum (₹)", max)}
          </div>
          <p className="mt-2 text-sm text-muted">A maximum of 0 finds mentors who are free.</p>
        </fieldset>
      ),
    },
  ];
}
