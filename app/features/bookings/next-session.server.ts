import type { Db } from "~db/database";
import { LONGEST_SESSION } from "~db/occupied";
import { prepared, type Placeholders } from "~db/prepared";

export interface NextSession {
  id: number;
  topic: string;
  startsAt: number;
  withName: string;
}

const firstAhead = prepared(
  (db, $: Placeholders<{ memberId: number; from: number; now: number }>) => {
    const as = (side: "mentor_id" | "seeker_id", other: "mentor_id" | "seeker_id") =>
      db
        .selectFrom("bookings")
        .innerJoin("members", "members.id", other)
        .select(["bookings.id", "topic", "starts_at as startsAt", "full_name as withName"])
        .where(side, "=", $.memberId)
        .where("starts_at", ">", $.from)
        .where("ends_at", ">", $.now)
        .where("state", "=", "confirmed");
    return as("mentor_id", "seeker_id")
      .unionAll(as("seeker_id", "mentor_id"))
      .orderBy("startsAt")
      .limit(1);
  },
);

/** The confirmed session that is under way or comes next, on either side. */
export async function nextSession(
  db: Db,
  memberId: number,
  now: number,
): Promise<NextSession | null> {
  const [session] = await firstAhead(db, { memberId, from: now - LONGEST_SESSION, now });
  return session ?? null;
}
