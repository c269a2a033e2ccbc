import { Form } from "@remix-run/react";
import { useState, type ReactElement } from "react";
import { MY_SESSION_PATH } from "~/features/mentoring/paths";
import { ErrorSummary } from "~/ui/form/error-summary";
import { Icon } from "~/ui/icon";
import { STATUS_LABELS, STATUSES, TYPE_LABELS, type SessionFilters } from "../session-filters";

const HALF_A_RANGE = "Please select both From and To dates for the date range.";
const FORM_ID = "filters";

/** Give it a key that changes with the filters, so that its fields follow the address. */
export function SessionFilterPanel({ filters }: { filters: SessionFilters }): ReactElement {
  const { statuses, type, from, to, missing } = filters;
  const active = [statuses.length > 1, type, from && to].filter(Boolean).length;

  return (
    <div className="relative flex flex-col gap-3">
      <nav aria-label="Status" className="flex flex-wrap gap-1.5 pr-12">
        {STATUSES.map((status) => (
          <a
            key={status}
            href={`${MY_SESSION_PATH}?status=${status}`}
            className="chip max-sm:px-3"
            aria-current={statuses.includes(status) || undefined}
          >
            {STATUS_LABELS[status]}
          </a>
        ))}
      </nav>
      <details open={missing !== null} className="-mt-3" suppressHydrationWarning>
        <summary className="chip absolute top-0 right-0 list-none max-sm:px-3 [&::-webkit-details-marker]:hidden">
          <Icon name="sliders-horizontal" className="size-4" />
          <span className="max-sm:sr-only">Filters</span>
          {active > 0 && <span className="count -top-1 -right-1">{active}</span>}
        </summary>
        <FilterForm filters={filters} />
      </details>
    </div>
  );
}

function FilterForm({ filters }: { filters: SessionFilters }): ReactElement {
  const { statuses, type, missing } = filters;
  const [range, setRange] = useState({ from: filters.from, to: filters.to });

  return (
    <Form className="card mt-3 flex flex-col gap-4 p-4" noValidate>
      {missing && (
        <ErrorSummary
          formId={FORM_ID}
          errors={{ [missing]: [HALF_A_RANGE] }}
          attempts={1}
          reply={filters}
        />
      )}
      <fieldset className="flex flex-wrap gap-2">
        <legend className="label mb-2">Status</legend>
        {STATUSES.map((status) => (
          <label key={status} className="chip">
            <input
              type="checkbox"
              name="status"
              value={status}
              defaultChecked={statuses.includes(status)}
            />
            {STATUS_LABELS[status]}
          </label>
        ))}
      </fieldset>
      <fieldset className="flex flex-wrap gap-2">
        <legend className="label mb-2">Session type</legend>
        {Object.entries({ "": "All", ...TYPE_LABELS }).map(([value, label]) => (
          <label key={value} className="chip">
            <input type="radio" name="type" value={value} defaultChecked={type === value} />
            {label}
          </label>
        ))}
      </fieldset>
      <div className="grid gap-3 min-[380px]:grid-cols-2">
        {(["from", "to"] as const).map((end) => (
          <label key={end} className="label">
            {end === "from" ? "From" : "To"}
            <input
              id={`${FORM_ID}-${end}`}
              type="date"
              name={end}
              className="input mt-1.5 font-normal"
              defaultValue={filters[end]}
              onChange={(event) => setRange({ ...range, [end]: event.target.value })}
              min={(end === "to" && range.from) || undefined}
              max={(end === "from" && range.to) || undefined}
              aria-invalid={missing === end || undefined}
            />
          </label>
        ))}
      </div>
      <div className="flex flex-wrap gap-3">
        <button type="submit" className="button button-primary">
          Apply Filters
        </button>
        <a href={MY_SESSION_PATH} className="button">
          Reset Filters
        </a>
      </div>
    </Form>
  );
}
