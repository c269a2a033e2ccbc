import { localDate, zoneOffset } from "~/common/time";
import { loadConfigurationPage } from "~/features/mentoring/configuration-page.server";
import { findMentor, freeStarts, type Mentor } from "~/features/mentoring/index.server";
import { openBookings } from "../../support/bookings";

/** A free mentor, open from 09:00 to 18:00 daily. It is noon on 25 February 2027 in India. */
export async function openMentor(...given: Parameters<typeof openBookings>) {
  const product = await openBookings(...given);
  const { db, clock, services } = product;
  const stored = async () => (await findMentor(db, product.mentor.id)) as Mentor;
  const starts = async (durationMinutes = 60) =>
    freeStarts(db, await stored(), { now: clock.now, durationMinutes });
  const inIndia = (start: number) =>
    new Date(start + zoneOffset(start, "Asia/Kolkata")).toISOString();

  return {
    ...product,
    stored,
    starts,
    freeDates: async () => [
      ...new Set((await starts()).map((start) => localDate(start, "Asia/Kolkata"))),
    ],
    /** The hour-long sessions on offer on a date, as 09:15. */
    freeTimes: async (date: string) =>
      (await starts())
        .map(inIndia)
        .filter((time) => time.startsWith(date))
        .map((time) => time.slice(11, 16)),
    page: async (query = "") =>
      loadConfigurationPage(services, await stored(), new URLSearchParams(query)),
  };
}
