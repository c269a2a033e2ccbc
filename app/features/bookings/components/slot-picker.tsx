import { useActionData, useNavigation } from "@remix-run/react";
import { useEffect, useRef, type ReactElement } from "react";
import { useHydrated } from "remix-utils/use-hydrated";
import { fullDateLabel } from "~/common/calendar-days";
import { MINUTE, formatDateTime } from "~/common/time";
import { MonthCalendar } from "~/features/mentoring/components/month-calendar";
import { withSlotChoice, type SlotChoice } from "~/features/mentoring/paths";
import { FieldNotes, type AnyField } from "~/ui/form/field";
import type { FormReply } from "~/ui/form/use-operation-form";
import type { SlotMonth } from "../slot-picker.server";
import { timeRange } from "../wording";

export interface SlotPickerProps {
  slots: SlotMonth;
  /** The page's own path, and what each of its links keeps. */
  path: string;
  kept: SlotChoice;
  field: AnyField;
}

/** What an action adds to the form's reply. */
interface SlotReply extends FormReply {
  /** Offered in place of a start that someone else took. */
  nearest?: number[];
}

/** The style sheet shows one of the two. The radio button already says which to a screen reader. */
const STATE_WORDS = (
  <>
    <span aria-hidden="true">Available</span>
    <span aria-hidden="true">Selected</span>
  </>
);

/** A month of free dates beside the chosen date's slots. It belongs inside a form. */
export function SlotPicker({ slots, path, kept, field }: SlotPickerProps): ReactElement {
  const { month, today, lastMonth, freeDates, date } = slots;
  const reply = useActionData() as SlotReply | undefined;
  const sent = reply?.result.error?.start ? null : Number(reply?.result.initialValue?.start);
  const chosen = sent || slots.start;
  // Once another start has been sent, the one that the link asked for no longer matters.
  const nearest = reply?.nearest ?? (sent ? null : slots.nearest);

  const { state, location, formData } = useNavigation();
  const isLoading = state === "loading" && location.pathname === path && !formData;
  const base = withSlotChoice(path, kept);
  // Without script each link loads the page afresh, which would otherwise open at its top.
  const anchor = useHydrated() ? "" : "#dates";
  const linkWith = (query: string): string =>
    `${base}${base.includes("?") ? "&" : "?"}${query}${anchor}`;

  return (
    <div
      id="dates"
      className="grid min-w-0 flex-1 gap-x-6 gap-y-5 p-3 min-[360px]:p-5 md:grid-cols-[minmax(0,1fr)_15.5rem]"
    >
      {nearest && <NearestSlots starts={nearest} timeZone={slots.timeZone} name={field.name} />}
      {chosen && !slots.starts.includes(chosen) && (
        // It was one of the nearest, on another date, and the form must go on carrying it.
        <label className="slot md:col-span-2">
          <input type="radio" name={field.name} value={chosen} defaultChecked />
          {formatDateTime(chosen, slots.timeZone)}
          {STATE_WORDS}
        </label>
      )}
      <MonthCalendar
        month={month}
        today={today}
        selected={date}
        monthHref={(other) =>
          other < today.slice(0, 7) || other > lastMonth ? null : linkWith(`month=${other}`)
        }
        day={(day) => (freeDates.includes(day) ? { href: linkWith(`slot=${day}`) } : null)}
      />
      <DaySlots
        key={`${date} ${slots.minutes} ${chosen}`}
        chosen={chosen}
        slots={slots}
        field={field}
        isLoading={isLoading}
      />
    </div>
  );
}

function DaySlots({
  slots,
  field,
  chosen,
  isLoading,
}: Pick<SlotPickerProps, "slots" | "field"> & {
  chosen: number | null;
  isLoading: boolean;
}): ReactElement {
  const { date, starts, minutes, timeZone } = slots;

  const list = useRef<HTMLDivElement>(null);

  // A slot that arrived in the link may be far down the list.
  useEffect(() => {
    const slot = list.current?.querySelector<HTMLElement>("label:has(:checked)");
    if (slot) list.current?.scrollTo({ top: slot.offsetTop - slot.offsetHeight });
  }, []);

  return (
    <fieldset aria-describedby={field.errors && field.errorId}>
      <legend className="mb-2">
        <span className="block font-display font-semibold">Check Available Time</span>
        <span className="block text-sm text-muted" aria-live="polite">
          {isLoading ? "Loading availability..." : date && fullDateLabel(date)}
        </span>
      </legend>
      <FieldNotes field={field} />
      {starts.length === 0 ? (
        <p
          id={field.id}
          className="rounded-[10px] bg-soft px-4 py-6 text-center text-sm text-muted"
        >
          No slots available for this date and duration.
        </p>
      ) : (
        <div
          ref={list}
          className="relative -mx-1 flex max-h-[21.25rem] flex-col gap-2 overflow-y-auto p-1"
        >
          {starts.map((startsAt, index) => (
            <label key={startsAt} className="slot">
              <input
                id={index === 0 ? field.id : undefined}
                type="radio"
                name={field.name}
                value={startsAt}
                defaultChecked={startsAt === chosen}
              />
              {timeRange({ startsAt, endsAt: startsAt + minutes * MINUTE }, timeZone)}
              {STATE_WORDS}
            </label>
          ))}
        </div>
      )}
    </fieldset>
  );
}

function NearestSlots(props: { starts: number[]; timeZone: string; name: string }): ReactElement {
  const { starts, timeZone, name } = props;
  return (
    <div className="rounded-card bg-saffron-soft p-4 text-saffron-ink md:col-span-2">
      {starts.length === 0 ? (
        <p>That time is not available, and there is no other free time just now.</p>
      ) : (
        <fieldset className="grid gap-2">
          <legend className="mb-2 font-semibold">
            That time is not available. These are the nearest free ones
          </legend>
          {starts.map((start) => (
            <label key={start} className="slot">
              <input type="radio" name={name} value={start} />
              {formatDateTime(start, timeZone)}
              {STATE_WORDS}
            </label>
          ))}
        </fieldset>
      )}
    </div>
  );
}
