import type { ReactElement } from "react";
import { plural } from "~/common/numbers";
import { FieldNotes, initialText, type AnyField } from "~/ui/form/field";
import { Icon } from "~/ui/icon";

const RATINGS = [1, 2, 3, 4, 5];

export function Stars({ rating }: { rating: number }): ReactElement {
  return (
    <span role="img" aria-label={`${rating} out of 5 stars`} className="inline-flex">
      {RATINGS.map((star) => (
        <Icon
          key={star}
          name="star"
          className={
            star <= Math.round(rating) ? "size-4 fill-saffron text-saffron" : "size-4 text-edge"
          }
        />
      ))}
    </span>
  );
}

export function StarPicker({ field }: { field: AnyField }): ReactElement {
  return (
    <fieldset aria-describedby={field.errors && field.errorId}>
      <legend className="label">Rating</legend>
      <div className="-ml-2 flex">
        {RATINGS.map((star) => (
          <label key={star} className="star-choice">
            <input
              id={star === 1 ? field.id : undefined}
              type="radio"
              name={field.name}
              value={star}
              aria-label={plural(star, "star")}
              defaultChecked={initialText(field) === String(star)}
            />
            <Icon name="star" className="size-7" />
          </label>
        ))}
      </div>
      <FieldNotes field={field} />
    </fieldset>
  );
}
