import { Form } from "@remix-run/react";
import { useEffect, useRef, type ReactElement } from "react";
import { formatRupees } from "~/common/numbers";
import { FOLLOWER_BANDS } from "~/features/profiles/schema";
import { DialogLink } from "~/ui/dialog";
import { FilterChips, FiltersLabel } from "~/ui/filters";
import { Icon } from "~/ui/icon";
import {
  directoryPath,
  filtersByPrice,
  NO_FILTERS,
  PRICE_RANGE,
  SORTS,
  type DirectoryChoices,
} from "../../directory/choices";
import { DIRECTORY_FILTERS_PATH, DIRECTORY_PATH } from "../../paths";
import { DirectoryFilterForm, KeptChoices } from "./filter-form";

/** Each active filter, with the address of the list without it. */
function chipsFor(choices: DirectoryChoices): { label: string; href: string }[] {
  const { category, followers, min, max } = choices;
  const chip = (
    label: string,
    change: Partial<DirectoryChoices>,
  ): { label: string; href: string } => ({
    label,
    href: directoryPath({ ...choices, ...change }),
  });
  const prices = max === 0 ? "Free" : `${formatRupees(min * 100)} – ${formatRupees(max * 100)}`;

  return [
    ...category.map((name) => chip(name, { category: category.filter((other) => other !== name) })),
    ...FOLLOWER_BANDS.filter(({ value }) => followers.includes(value)).map(({ value, label }) =>
      chip(`${label} followers`, { followers: followers.filter((other) => other !== value) }),
    ),
    ...(filtersByPrice(choices) ? [chip(prices, PRICE_RANGE)] : []),
  ];
}

export function DirectoryControls({ choices }: { choices: DirectoryChoices }): ReactElement {
  const chips = chipsFor(choices);

  return (
    <div className="flex flex-col gap-3">
      <div className="flex flex-wrap items-center gap-x-2 gap-y-3">
        <SearchForm choices={choices} />
        <DialogLink
          href={directoryPath(choices, DIRECTORY_FILTERS_PATH)}
          title="Filters"
          size="default"
          className="button px-4 text-sm"
          label={<FiltersLabel count={chips.length} />}
        >
          <DirectoryFilterForm choices={choices} tabbed />
        </DialogLink>
        <nav aria-label="Sort by" className="flex w-full flex-wrap gap-2">
          {Object.entries(SORTS).map(([sort, label]) => (
            <a
              key={sort}
              href={directoryPath({ ...choices, sort: sort as DirectoryChoices["sort"] })}
              className="chip"
              aria-current={sort === choices.sort || undefined}
              data-keep-scroll
            >
              {label}
            </a>
          ))}
        </nav>
      </div>
      {chips.length > 0 && (
        <div className="flex flex-wrap gap-2">
          <FilterChips chips={chips} />
          <a
            href={directoryPath({ ...choices, ...NO_FILTERS })}
            className="chip border-transparent bg-berry-soft text-berry"
          >
            Clear All
          </a>
        </div>
      )}
    </div>
  );
}

function SearchForm({ choices }: { choices: DirectoryChoices }): ReactElement {
  const input = useRef<HTMLInputElement>(null);

  // Back and links change the search too.
  useEffect(() => {
    if (input.current) input.current.value = choices.q;
  }, [choices.q]);

  return (
    <Form
      role="search"
      aria-label="Mentors"
      action={DIRECTORY_PATH}
      className="relative min-w-0 flex-1"
    >
      <input
        ref={input}
        type="search"
        name="q"
        defaultValue={choices.q}
        aria-label="Search mentors"
        placeholder="Name, topic or city"
        autoComplete="off"
        dir="auto"
        className="input rounded-full pr-11 pl-4"
      />
      <button
        aria-label="Find mentors"
        className="icon-button absolute top-0 right-0 hover:bg-transparent"
      >
        <Icon name="search" />
      </button>
      <KeptChoices choices={{ ...choices, q: "" }} />
    </Form>
  );
}
