import { bookSession } from "~/features/bookings/book-session.server";
import { freeStarts } from "~/features/mentoring/index.server";
import {
  aboutMentorPath,
  CONFIGURATION_PATH,
  DIRECTORY_PATH,
  editSectionPath,
  LIVE_SETTINGS_PATH,
} from "~/features/mentoring/paths";
import { succeed } from "~/platform/operation.server";
import { bookingRequest } from "../../support/bookings";
import { makeMentor } from "../../support/mentors";
import type { Bench } from "../bench";

const BOOKINGS = 200;

export default async function (bench: Bench) {
  const mentor = await bench.member("mentor");
  const filters =
    "category=Food&category=Travel&category=Fitness&category=Beauty&category=Music&max=500";

  await bench.page("Directory", DIRECTORY_PATH);
  await bench.page("Directory, filtered and by rating", `${DIRECTORY_PATH}?${filters}&sort=rating`);
  await bench.page("Directory, a search that finds nobody", `${DIRECTORY_PATH}?q=zzz`);
  await bench.page("About a mentor", aboutMentorPath(mentor.id));
  await bench.page("Provide Guidance", CONFIGURATION_PATH, { as: mentor });
  await bench.page("Provide Guidance, the calendar", editSectionPath("availability"), {
    as: mentor,
  });
  await bench.page("Live session settings", LIVE_SETTINGS_PATH);

  await slots(bench, 30, 1.1);
  await slots(bench, 365, 15);
}

/** 09:00 to 18:00 daily, 15-minute sessions and no buffer. The database reads are counted too. */
async function slots(bench: Bench, days: number, target: number) {
  const { services, db, member } = bench.site;
  const [host, seeker] = [await member("Slots Mentor"), await member("Slots Seeker")];
  const mentor = await makeMentor(services, host, {
    schedulingWindow: { maxAdvanceDays: days, bufferMinutes: 0, maxBookingsPerDay: 50 },
  });
  const search = () => freeStarts(db, mentor, { now: Date.now(), durationMinutes: 15 });

  const open = await search();
  const step = Math.floor(open.length / (BOOKINGS + 1));
  for (let index = 1; index <= BOOKINGS; index++) {
    const request = bookingRequest(host, seeker, { start: open[index * step], duration: 15 });
    await succeed(bookSession, { services, viewer: seeker }, request);
  }

  const runs = bench.seconds * 200;
  for (let run = 0; run < runs; run++) await search();
  const before = process.cpuUsage();
  for (let run = 0; run < runs; run++) await search();
  const { user, system } = process.cpuUsage(before);

  const milliseconds = (user + system) / 1000 / runs;
  const detail = `${milliseconds.toFixed(2)} CPU ms, ${(await search()).length} slots`;
  bench.report({
    name: `Slots for ${days} days`,
    value: milliseconds / bench.y,
    unit: "Y",
    target,
    detail,
  });
}
