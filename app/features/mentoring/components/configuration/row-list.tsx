import { useFormMetadata, type FieldMetadata } from "@conform-to/react";
import { useLocation } from "@remix-run/react";
import { useEffect, useRef, type ComponentProps, type ReactElement, type ReactNode } from "react";
import { FieldNotes, type AnyField } from "~/ui/form/field";
import { Icon } from "~/ui/icon";
import type { IconName } from "~/ui/icon-names";
import { useKeptFocus } from "../use-kept-focus";

export interface RowListProps<Row> {
  field: AnyField & { getFieldList(): Row[] };
  label: string;
  hint?: string;
  most: number;
  least?: number;
  /** Names a row in its buttons, as in "Remove question 2". */
  rowName: string;
  addLabel: string;
  newRow: string | Record<string, string | string[]>;
  canReorder?: boolean;
  children(row: Row, buttons: ReactNode, index: number): ReactNode;
}

/** Rows that are added, moved and removed by Conform's intents, so that no script is needed. */
export function RowList<Row extends Pick<FieldMetadata, "key">>(
  props: RowListProps<Row>,
): ReactElement {
  const { field, label, hint, most, least = 0, rowName, addLabel, newRow, canReorder } = props;
  const form = useFormMetadata();
  const { pathname, search } = useLocation();
  const { name } = field;
  // A post can send text under a list's name, and Conform throws on that.
  const rows = Array.isArray(field.initialValue) ? field.getFieldList() : [];
  const group = useKeptFocus<HTMLFieldSetElement>(rows.map((row) => row.key).join());
  const shownCount = useRef(rows.length);

  useEffect(() => {
    if (rows.length > shownCount.current) {
      group.current?.querySelector<HTMLElement>("li:last-child :is(input, select)")?.focus();
    }
    shownCount.current = rows.length;
  }, [rows.length, group]);

  // Without script each button reloads the page, which should open where the member was.
  const formAction = `${pathname}${search}#${field.id}`;

  function buttonsFor(index: number): ReactNode {
    const row = `${rowName} ${index + 1}`;
    const move = (to: number): ComponentProps<"button"> => ({
      formAction,
      ...form.reorder.getButtonProps({ name, from: index, to }),
    });
    return (
      <div className="flex shrink-0">
        {canReorder && index > 0 && (
          <RowButton icon="chevron-up" label={`Move ${row} up`} {...move(index - 1)} />
        )}
        {canReorder && index < rows.length - 1 && (
          <RowButton icon="chevron-down" label={`Move ${row} down`} {...move(index + 1)} />
        )}
        {rows.length > least && (
          <RowButton
            icon="trash"
            label={`Remove ${row}`}
            formAction={formAction}
            {...form.remove.getButtonProps({ name, index })}
          />
        )}
      </div>
    );
  }

  return (
    <fieldset ref={group} id={field.id} tabIndex={-1} className="flex flex-col gap-3 outline-none">
      <legend className="label mb-1">{label}</legend>
      <FieldNotes field={field} hint={hint} />
      <ol className="flex flex-col gap-3 empty:hidden">
        {rows.map((row, index) => (
          <li key={row.key}>{props.children(row, buttonsFor(index), index)}</li>
        ))}
      </ol>
      {rows.length < most && (
        <button
          className="button button-small self-start"
          formAction={formAction}
          {...form.insert.getButtonProps({ name, defaultValue: newRow as never })}
        >
          <Icon name="plus" className="size-4" />
          {addLabel}
        </button>
      )}
    </fieldset>
  );
}

function RowButton(
  props: ComponentProps<"button"> & { icon: IconName; label: string },
): ReactElement {
  const { icon, label, ...button } = props;
  return (
    <button className="icon-button text-muted" aria-label={label} {...button}>
      <Icon name={icon} />
    </button>
  );
}
