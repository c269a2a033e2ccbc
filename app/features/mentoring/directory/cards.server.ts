import type { Db } from "~db/database";
import { DAY, MONTH_NAMES } from "~/common/time";
import { audienceText } from "~/features/profiles/components/audience-text";
import { peopleByIds, type Person } from "~/features/profiles/index.server";
import { dateOf } from "~/common/calendar-days";
import { ordinal } from "../scheduling/wording";
import { localDay } from "../scheduling/zone-clock";

export interface MentorCard extends Pick<Person, "id" | "name" | "avatarId" | "bio"> {
  audience: string | null;
  /** In paise, for 15 minutes. */
  price: number;
  shortestMinutes: number;
  /** In hundredths of a star. */
  rating: number;
  reviewCount: number;
  /** 2nd March - 27th March, in the viewer's zone. */
  dates: string;
  firstDate: string;
}

export const LISTING_COLUMNS = [
  "member_id as id",
  "quarter_price",
  "durations",
  "rating",
  "review_count",
  "next_free_at",
  "last_free_at",
] as const;

export interface ListingRow {
  id: number;
  quarter_price: number;
  durations: string;
  rating: number;
  review_count: number;
  next_free_at: number | null;
  last_free_at: number | null;
}

/** For listings that have a free slot. */
export async function cardsFor(
  db: Db,
  rows: ListingRow[],
  timeZone: string,
): Promise<MentorCard[]> {
  const people = await peopleByIds(
    db,
    rows.map(({ id }) => id),
  );

  return people.map((person) => {
    const row = rows.find(({ id }) => id === person.id) as ListingRow;
    const first = localDay(Number(row.next_free_at), timeZone);
    const last = localDay(Number(row.last_free_at), timeZone);
    return {
      id: person.id,
      name: person.name,
      avatarId: person.avatarId,
      bio: person.bio,
      audience: audienceText(person),
      price: row.quarter_price,
      shortestMinutes: JSON.parse(row.durations)[0],
      rating: row.rating,
      reviewCount: row.review_count,
      dates: first === last ? dayLabel(first) : `${dayLabel(first)} - ${dayLabel(last)}`,
      firstDate: dateOf(first),
    };
  });
}

function dayLabel(day: number): string {
  const date = new Date(day * DAY);
  return `${ordinal(date.getUTCDate())} ${MONTH_NAMES[date.getUTCMonth()]}`;
}

/** Undefined while the mentor has no free slot, and so is not listed. */
export async function ownCard(
  db: Db,
  viewer: { id: number; timeZone: string },
): Promise<MentorCard | undefined> {
  const rows = await db
    .selectFrom("mentors")
    .select(LISTING_COLUMNS)
    .where("member_id", "=", viewer.id)
    .where("last_free_at", "is not", null)
    .execute();
  return (await cardsFor(db, rows, viewer.timeZone))[0];
}
