import type { ReactElement } from "react";
import { Icon } from "./icon";

export interface FilterChoicesProps {
  legend: string;
  name: string;
  choices: readonly { value: string; label: string }[];
  chosen: string[];
}

/** Checkboxes for a form that reads, and so has no errors to show. */
export function FilterChoices({ legend, name, choices, chosen }: FilterChoicesProps): ReactElement {
  return (
    <fieldset>
      <legend className="label mb-2">{legend}</legend>
      <div className="flex flex-wrap gap-2">
        {choices.map(({ value, label }) => (
          <label key={value} className="chip" dir="auto">
            <input
              type="checkbox"
              name={name}
              value={value}
              defaultChecked={chosen.includes(value)}
            />
            {label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function FilterButtons(props: { resetHref: string; cancelHref: string }): ReactElement {
  return (
    <div className="flex flex-wrap gap-2 border-t pt-4">
      <button type="submit" className="button button-primary max-sm:w-full">
        Apply Filters
      </button>
      <a href={props.resetHref} className="button max-sm:flex-1">
        Reset Filters
      </a>
      <a href={props.cancelHref} className="button button-quiet" data-close>
        Cancel
      </a>
    </div>
  );
}

/** The filters in force. Each `href` is the list without that one. */
export function FilterChips({
  chips,
}: {
  chips: { label: string; href: string }[];
}): ReactElement | null {
  if (chips.length === 0) return null;
  return (
    <ul aria-label="Active filters" className="flex flex-wrap gap-2">
      {chips.map(({ label, href }) => (
        <li key={href} className="max-w-full">
          <a href={href} className="chip max-w-full pr-3" aria-label={`Remove filter ${label}`}>
            <bdi className="truncate">{label}</bdi>
            <Icon name="x" className="size-4" />
          </a>
        </li>
      ))}
    </ul>
  );
}

/** The content of the button that opens the filters. */
export function FiltersLabel({ count }: { count: number }): ReactElement {
  return (
    <>
      <Icon name="sliders-horizontal" className="size-4" />
      Filters{" "}
      {count > 0 && (
        <span className="badge bg-berry px-2 text-on-berry">
          {count}
          <span className="sr-only"> active</span>
        </span>
      )}
    </>
  );
}
