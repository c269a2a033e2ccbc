import { entryOf, writeCalendar } from "~/features/bookings/calendar/write-calendar.server";
import { calendarResponse } from "~/http/calendar-response.server";
import { memberLoader } from "~/http/loader.server";
import { ownBooking } from "~/http/own-booking.server";
import { notFound } from "~/http/responses.server";

export const loader = memberLoader(async (visit) => {
  const { booking } = await ownBooking(visit);
  if (booking.state !== "confirmed")
    throw notFound("Only a confirmed session can be added to a calendar.");
  return calendarResponse(
    await writeCalendar(visit.services.config, [entryOf(booking)]),
    "session.ics",
  );
});
