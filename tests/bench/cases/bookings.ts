import { DAY } from "~/common/time";
import { findMentor, freeStarts, type Mentor } from "~/features/mentoring/index.server";
import { bookingPath, MY_SESSION_PATH } from "~/features/mentoring/paths";
import { bookingRequest } from "../../support/bookings";
import { makeMentor } from "../../support/mentors";
import type { Bench } from "../bench";

export default async function (bench: Bench) {
  const { site } = bench;
  const mentor = await bench.member("mentor");

  await bench.page("Booking page", bookingPath(mentor.id));
  await bench.page("My Session, upcoming", MY_SESSION_PATH, { as: mentor });
  await bench.page("My Session, attended", `${MY_SESSION_PATH}?status=attended`, { as: mentor });

  const host = await site.member("Bench Mentor");
  await makeMentor(site.services, host, {
    schedulingWindow: { bufferMinutes: 0, maxBookingsPerDay: 50 },
  });

  const now = Date.now();
  const wanted = { now, durationMinutes: 15, from: now + 2 * DAY };
  const starts = await freeStarts(site.db, (await findMentor(site.db, host.id)) as Mentor, wanted);
  const seeker = await site.member("Bench Seeker");
  const client = await site.client(seeker);

  async function book(index: number) {
    const request = bookingRequest(host, seeker, { start: starts[index], duration: 15 });
    const response = await client.post(bookingPath(host.id), {
      ...(request as Record<string, never>),
      step: "confirm",
    });
    if (response.status !== 302) throw new Error(`Booking answered ${response.status}`);
  }

  const WARM_UP = 100;
  for (let index = 0; index < WARM_UP; index++) await book(index);
  await bench.each("Booking, with its two invitations", 200, (index) => book(WARM_UP + index));
}
