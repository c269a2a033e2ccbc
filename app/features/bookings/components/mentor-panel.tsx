import type { ReactElement } from "react";
import { profilePath } from "~/common/paths";
import { priceLabel } from "~/features/mentoring/components/price-label";
import { aboutMentorPath, bookingPath, type SlotChoice } from "~/features/mentoring/paths";
import { Avatar } from "~/ui/avatar";
import { Icon } from "~/ui/icon";
import type { BookingPage } from "../booking-page.server";
import { ZoneChooser } from "./zone-chooser";

/** Who is being booked, for how long, and in which zone. */
export function MentorPanel({ page, kept }: { page: BookingPage; kept: SlotChoice }): ReactElement {
  const { mentor, message, durations, terms, slots } = page;

  return (
    <div className="flex shrink-0 flex-col gap-4 border-b p-5 lg:w-72 lg:border-r lg:border-b-0">
      <div className="flex items-center justify-between gap-2">
        <a
          href={profilePath(mentor.id)}
          className="flex min-w-0 items-center gap-3 hover:underline"
        >
          <Avatar name={mentor.name} avatarId={mentor.avatarId} size="lg" />
          <h2 dir="auto" className="min-w-0">
            {mentor.name}
          </h2>
        </a>
        <a href={aboutMentorPath(mentor.id)} className="button button-small">
          About
        </a>
      </div>
      {message && (
        <p className="prose-text text-sm text-muted" dir="auto">
          {message}
        </p>
      )}

      <nav aria-labelledby="durations">
        <p id="durations" className="label mb-2">
          Choose your slot duration
        </p>
        <div className="grid grid-cols-2 gap-2 sm:max-lg:grid-cols-4">
          {durations.map(({ minutes, pricePaise }) => (
            <a
              key={minutes}
              href={bookingPath(mentor.id, { ...kept, date: slots.date, duration: minutes })}
              className="chip justify-center px-1 text-center tabular-nums"
              aria-current={minutes === slots.minutes || undefined}
              data-keep-scroll
              data-replace
            >
              {`${minutes} min - ${priceLabel(pricePaise)}`}
            </a>
          ))}
        </div>
      </nav>

      <p className="flex gap-2 text-sm text-muted">
        <Icon name="video" />
        {terms.needsApproval ? "Video call, once the mentor approves" : "Video call"}
      </p>
      <ZoneChooser slots={slots} path={bookingPath(mentor.id)} />
    </div>
  );
}
