import type { Db } from "~db/database";
import { DAY } from "~/common/time";
import { loadAbout, type About } from "./about.server";
import { freeStarts } from "./free-starts.server";
import { findMentor } from "./mentors.server";
import { localDay } from "./scheduling/zone-clock";

/** What anyone who may see a member's profile may know of their mentoring. */
export interface MentorOffer extends About {
  mentorId: number;
  pricePerHour: number;
  durations: number[];
  paused: boolean;
  /** A few starts for the shortest session, from the first days that have any. */
  nextDays: { day: number; starts: number[] }[];
}

const DAYS_SHOWN = 3;
const STARTS_SHOWN = 4;

/** Null for a member who is not a mentor. The caller checks that the viewer may see them. */
export async function loadMentorOffer(
  db: Db,
  mentorId: number,
  { now, timeZone }: { now: number; timeZone: string },
): Promise<MentorOffer | null> {
  const mentor = await findMentor(db, mentorId);
  if (!mentor) return null;

  const { pricePerHour, durations, paused } = mentor;
  const wanted = { now, durationMinutes: Math.min(...durations) };
  // Most mentors have a slot within a fortnight, which spares searching a whole year.
  const soon = await freeStarts(db, mentor, { ...wanted, to: now + 14 * DAY });
  const starts = soon.length > 0 ? soon : await freeStarts(db, mentor, wanted);

  const nextDays = firstDays(starts, timeZone);
  return {
    mentorId,
    pricePerHour,
    durations,
    paused,
    nextDays,
    ...(await loadAbout(db, mentorId)),
  };
}

function firstDays(starts: number[], timeZone: string): MentorOffer["nextDays"] {
  const byDay = new Map<number, number[]>();
  for (const start of starts) {
    const day = localDay(start, timeZone);
    if (!byDay.has(day) && byDay.size === DAYS_SHOWN) break;
    byDay.set(day, [...(byDay.get(day) ?? []), start]);
  }

  // Spread over the day: four starts from its first hour would be hardly any choice.
  return [...byDay].map(([day, all]) => {
    const step = Math.ceil(all.length / STARTS_SHOWN);
    return { day, starts: all.filter((_, index) => index % step === 0) };
  });
}
