import { randomBytes } from "node:crypto";
import type { Db } from "~db/database";
import type { MentoringTables } from "~db/tables/mentoring";
import type { Config } from "~/platform/config.server";

export interface MeetingPreference {
  kind: MentoringTables["meeting_preferences"]["kind"];
  ownLink: string;
}

export async function meetingPreference(db: Db, memberId: number): Promise<MeetingPreference> {
  const stored = await db
    .selectFrom("meeting_preferences")
    .select(["kind", "own_link as ownLink"])
    .where("member_id", "=", memberId)
    .executeTakeFirst();
  return stored ?? { kind: "jitsi", ownLink: "" };
}

/**
 * The link for a new booking. With `wantsMeet` it is a Jitsi room that stands until Google has made
 * a Meet, so that a session never goes without one.
 */
export async function meetingFor(
  db: Db,
  config: Config,
  mentorId: number,
): Promise<{ link: string; wantsMeet: boolean }> {
  const { kind, ownLink } = await meetingPreference(db, mentorId);
  // Jitsi ignores letter case in a room's name, so the name is hexadecimal.
  const room = `${config.JITSI_URL.replace(/\/$/, "")}/session-${randomBytes(16).toString("hex")}`;
  return { link: kind === "own" ? ownLink : room, wantsMeet: kind === "google" };
}
