import { Form } from "@remix-run/react";
import type { ReactElement } from "react";
import { withQuery } from "~/common/paths";
import { zoneLabel } from "~/common/time";
import { Icon } from "~/ui/icon";
import { useShell } from "~/ui/shell-context";
import type { SlotMonth } from "../slot-picker.server";

const FORM_ID = "time-zone";

interface ZoneProps {
  slots: SlotMonth;
  path: string;
}

/** The zone's name and a way to change it. Render `ZoneForm` too, outside any other form. */
export function ZoneChooser({ slots, path }: ZoneProps): ReactElement {
  const { timeZone, zoneChoices, date, minutes, starts } = slots;
  const { now } = useShell();

  if (!zoneChoices) {
    return (
      <p className="flex gap-2 text-sm text-muted">
        <Icon name="globe" />
        <span>
          {zoneLabel(starts[0] ?? now, timeZone)}{" "}
          <a
            href={withQuery(path, { slot: date, duration: minutes, tz: timeZone, zones: 1 })}
            className="link"
            aria-label="Change time zone"
            data-keep-scroll
            data-replace
          >
            Change
          </a>
        </span>
      </p>
    );
  }

  return (
    <div className="flex flex-col gap-2">
      <label htmlFor="tz" className="label">
        Time zone
      </label>
      {/* eslint-disable-next-line jsx-a11y/no-autofocus -- it replaces the link that had focus */}
      <select id="tz" name="tz" form={FORM_ID} className="input" defaultValue={timeZone} autoFocus>
        {zoneChoices.map((zone) => (
          <option key={zone} value={zone}>
            {zone.replaceAll("_", " ")}
          </option>
        ))}
      </select>
      <button type="submit" form={FORM_ID} className="button button-small">
        Show times in this zone
      </button>
    </div>
  );
}

export function ZoneForm({ slots, path }: ZoneProps): ReactElement | null {
  if (!slots.zoneChoices) return null;
  return (
    <Form id={FORM_ID} action={path} replace preventScrollReset hidden>
      {slots.date && <input type="hidden" name="slot" value={slots.date} />}
      <input type="hidden" name="duration" value={slots.minutes} />
    </Form>
  );
}
