import type { ReactElement } from "react";
import { dateLabel, dateOf, weekdayOf } from "~/common/calendar-days";
import { withQuery } from "~/common/paths";
import { formatTime, WEEKDAY_NAMES, zoneLabel } from "~/common/time";
import { useShell } from "~/ui/shell-context";
import type { MentorOffer } from "../offer.server";
import { aboutMentorPath, bookingPath, CONFIGURATION_PATH, type SlotChoice } from "../paths";
import { AboutText } from "./about-text";
import { PriceList } from "./price-list";

export interface MentorSectionProps {
  offer: MentorOffer;
  /** "about" leaves out what the about page already has. "preview" shows an owner a seeker's view. */
  place?: "profile" | "about" | "preview";
}

/** A mentor's prices, next free times, about and highlights. */
export function MentorSection({ offer, place = "profile" }: MentorSectionProps): ReactElement {
  const { viewer, timeZone } = useShell();
  const { mentorId, nextDays, durations } = offer;
  const isOwn = viewer?.id === mentorId;
  const firstStart = nextDays[0]?.starts[0];

  function hrefFor(choice: SlotChoice): string | undefined {
    if (isOwn) return undefined;
    const returnTo = bookingPath(mentorId, choice);
    return viewer ? returnTo : withQuery("/auth/signup", { returnTo });
  }

  return (
    <section aria-labelledby="live-sessions" className="card flex flex-col gap-4 p-4 md:p-5">
      <h2 id="live-sessions">Live sessions</h2>
      {place !== "about" && <AboutText {...offer} />}
      <PriceList {...offer} />

      {firstStart === undefined ? (
        <p className="text-muted">
          {offer.paused ? "Bookings are paused for now." : "There are no free slots at the moment."}
        </p>
      ) : (
        <div className="flex flex-col gap-3">
          <div>
            <h3>Next free slots</h3>
            <p className="text-sm text-muted">{zoneLabel(firstStart, timeZone)}</p>
          </div>
          {nextDays.map(({ day, starts }) => (
            <DaySlots
              key={day}
              day={day}
              times={starts.map((start) => ({
                label: formatTime(start, timeZone),
                href: hrefFor({ duration: durations[0], start }),
              }))}
            />
          ))}
        </div>
      )}

      <div className="flex flex-wrap gap-2 empty:hidden">
        {!isOwn && firstStart !== undefined && (
          <a href={hrefFor({})} className="button button-primary max-sm:grow">
            Continue Booking
          </a>
        )}
        {isOwn && place !== "preview" && (
          <a href={CONFIGURATION_PATH} className="button button-soft">
            Edit sessions
          </a>
        )}
        {viewer && place === "profile" && (
          <a href={aboutMentorPath(mentorId)} className="button">
            About
          </a>
        )}
      </div>
    </section>
  );
}

function DaySlots(props: { day: number; times: { label: string; href?: string }[] }): ReactElement {
  const date = `${WEEKDAY_NAMES[weekdayOf(props.day)]}, ${dateLabel(dateOf(props.day)).slice(0, -5)}`;
  return (
    <div className="flex flex-col gap-1.5 sm:flex-row sm:items-center">
      <p className="text-sm font-medium sm:w-48">{date}</p>
      <div className="grid flex-1 grid-cols-4 gap-2">
        {props.times.map(({ label, href }) => (
          <a
            key={label}
            href={href}
            aria-label={href && `${label}, ${date}`}
            className="grid min-h-11 place-items-center rounded-[10px] border border-transparent bg-berry-soft text-[0.8125rem] font-semibold whitespace-nowrap text-berry tabular-nums [&[href]]:hover:border-berry"
          >
            {label}
          </a>
        ))}
      </div>
    </div>
  );
}
